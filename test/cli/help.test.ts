import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/commands.js';
import { flagsOf } from '../../src/cli/parse.js';
import { STYLE_NAMES, VERSION } from '../../src/core.js';
import { nonoforge, ROOT, spawnNonoforge } from '../helpers/command.js';

const PAGES = {
  convert: 'images',
  daily: 'daily',
  tune: 'difficulty',
  check: 'checking',
  solve: 'checking',
  export: 'publishing',
};

test.each(COMMANDS.map((command) => [command.name, command]))(
  '%s has examples, and the manual has its options',
  async (name, { table }) => {
    expect(await nonoforge([name, '--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`\n  nonoforge ${name} `),
    });
    const manual = ['commands', PAGES[name] ?? 'commands']
      .map((page) => readFileSync(join(ROOT, `docs/${page}.md`), 'utf8'))
      .join();
    expect(Object.keys(flagsOf(table)).filter((option) => !new RegExp(`--(no-)?${option}\\b`).test(manual))).toEqual(
      [],
    );
  },
);

test("generate's help names every style", async () => {
  const { stdout } = await nonoforge('generate --help');
  expect(STYLE_NAMES.filter((style) => !stdout.includes(style))).toEqual([]);
});

test.each([
  [['genrate'], 'Did you mean generate?'],
  [['genrate', '--help'], 'Did you mean generate?'],
  [['check', 'a.json', '--jsno'], 'Did you mean --json?'],
  [['check'], 'check needs FILE|FOLDER'],
  [['solve', 'a', 'b'], 'takes one file'],
  [[], 'Give a command'],
])('%j exits 2 with advice', async (words, advice) => {
  expect(await nonoforge(words)).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
});

test('a faulty call points to its help once', async () => {
  expect((await nonoforge('check')).stderr).toBe('check needs FILE|FOLDER. See "nonoforge check --help"\n');
});

test('--version prints the release', () => {
  expect(spawnNonoforge('--version')).toEqual({ status: 0, stdout: `${VERSION}\n`, stderr: '' });
});

test('the shell can complete commands and options', () => {
  const env = { SHELL: '/bin/bash' };
  expect(spawnNonoforge('completion', { env }).stdout).toMatch(/complete .* nonoforge/);
  expect(spawnNonoforge('--get-yargs-completions nonoforge ', { env }).stdout).toContain('daily');
  expect(spawnNonoforge('--get-yargs-completions nonoforge generate --s', { env })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--style'),
  });
});
