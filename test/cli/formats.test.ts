import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FLAG } from '../formats/reading-helpers.js';
import { nonoforge, readJson, scratchFolder, spawnNonoforge } from '../helpers/command.js';
import { HEART, packOf, puzzleOf } from '../helpers/pictures.js';

const CREDITS = { title: '../"A" <b> & c', author: 'Zoë', copyright: '© 2026', license: 'CC BY 4.0' };
const PUZZLES = [puzzleOf(HEART, CREDITS), puzzleOf(FLAG)];

test.each([
  ['non', 'all.nonpack', CREDITS],
  ['non', 'each/', CREDITS],
  ['xml', 'all.xml', CREDITS],
  ['xml', 'each/', CREDITS],
  ['g', 'each/', CREDITS],
  ['tatham', 'ids.txt', {}],
  ['puzzlink', 'links.txt', {}],
])('a pack exported as %s to %s packs to the same puzzles', async (format, out, credits) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'first.json'), JSON.stringify(packOf(PUZZLES)));
  expect((await nonoforge(`export first.json --format ${format} --out ${out}`, { cwd })).status).toBe(0);
  expect((await nonoforge(`pack ${out} --out second.json`, { cwd })).status).toBe(0);
  expect(readJson(cwd, 'second.json').puzzles).toMatchObject([
    { id: PUZZLES[0].id, solution: HEART, ...credits },
    { id: PUZZLES[1].id, solution: FLAG },
  ]);
  expect(readdirSync(cwd).sort()).toEqual([out.replace('/', ''), 'first.json', 'second.json'].sort());
});

test('standard input may hold any format', () => {
  const input = Buffer.from(`\uFEFF${HEART.join('\r\n')}`, 'utf16le');
  const { status, stdout } = spawnNonoforge('check - --json', { input });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject([{ id: PUZZLES[0].id, verdict: 'no-guess', passes: 4 }]);
});

test('a clue too long for its line is an impossible puzzle, not a broken file', async () => {
  const { status, stdout } = await nonoforge('check - --json', { input: '2x1:1/1/3' });
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject([{ verdict: 'impossible' }]);
});

test('a broken file exits 2 with its line and the cause', async () => {
  const { status, stderr } = await nonoforge('check -', { input: 'width 2\nheight 1\nrows\n2;1\n' });
  expect(status).toBe(2);
  expect(stderr).toContain('standard input: line 4: expected the length of a run, got "2;1"');
});
