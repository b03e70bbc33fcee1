import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/commands.js';
import { CONVERT_OPTIONS } from '../../src/commands/convert/options.js';
import { TIMEOUT } from '../../src/commands/shared/options.js';
import { formatChangeBudget, parseChangeBudget } from '../../src/core/forge/change-budget.js';
import { timeoutSeconds } from '../../src/core/solver/verdict.js';
import { METHOD_NAMES } from '../../src/image/mono/methods.js';
import * as library from '../../src/index.js';
import { flagName } from '../../src/support/option-table.js';
import { MAX_CHANGES } from '../../src/support/picture-options.js';
import { ROOT, scratchFolder } from '../helpers/command.js';

const { NonoforgeError } = library;
const HEART = join(ROOT, 'test/fixtures/0.1.0/heart.json');
const PACK = join(ROOT, 'test/fixtures/0.1.0/pack.json');

const CALLS = { ...library, export: library.exportPuzzles, check: (options) => library.check(options).next() };

const SOUND = {
  generate: { count: 1, size: 5, seed: 'a' },
  convert: { inputs: [HEART] },
  daily: { from: '2027-01-04', days: 1, seed: 'a' },
  tune: { inputs: [PACK] },
  check: { inputs: [HEART] },
  solve: { input: HEART },
  pack: { inputs: [HEART] },
  export: { input: HEART, format: 'svg' },
};

function soundOptions({ name, table }, folder) {
  const out = 'out' in table ? join(folder, name === 'export' ? 'made.svg' : 'made.json') : undefined;
  return { ...SOUND[name], out, jobs: 'jobs' in table ? 1 : undefined };
}

async function refusal(call) {
  const error = await call.then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(NonoforgeError);
  return error.message;
}

// `edit` serves a page until it is stopped, and has no library function.
const WITH_FUNCTION = COMMANDS.filter(({ name }) => name !== 'edit');

describe.each(WITH_FUNCTION.map((command) => [command.name, command]))('%s', (name, command) => {
  test('refuses anything but an object', async () => {
    const given = ['generate', 'subjects'].includes(name)
      ? [null, 7, 'a.json', []]
      : [undefined, null, 7, 'a.json', [], {}];
    for (const options of given) expect(await refusal(CALLS[name](options))).toContain('expected');
  });

  test('refuses a wrong type for each option by name, and writes nothing', async () => {
    const folder = scratchFolder();
    for (const [key, { takes, help }] of Object.entries(command.table)) {
      for (const wrong of takes === 'none' ? ['false', 0] : [true, 10n, Symbol('odd')]) {
        const message = await refusal(CALLS[name]({ ...soundOptions(command, folder), [key]: wrong }));
        expect(message).toContain(`${help === undefined ? key : `--${flagName(key)}`}: expected`);
      }
    }
    expect(readdirSync(folder)).toEqual([]);
  });

  test('warns of an unknown key, and of no other', async () => {
    const told = [];
    const onWarning = (message) => told.push(message);
    const result = await CALLS[name]({ ...soundOptions(command, scratchFolder()), singal: 1, onWarning });
    const unknown = told.filter((message) => message.includes('no such option'));
    expect(unknown).toEqual(['singal: there is no such option, so it is ignored. Did you mean signal?']);
    expect(result.warnings).toEqual(['check', 'solve', 'subjects'].includes(name) ? undefined : told);
  });
});

test.each([
  [{ count: '2', size: '5', seed: 7, jobs: '1' }],
  [{ size: { width: 5, height: 5 }, tier: ['easy'] }],
  [{ style: undefined, report: undefined, teir: undefined, quiet: true }],
  [{ colors: 3, colours: 1 }],
])('%j gives the same pack as the plain options, with no warning', async (spelling) => {
  const folder = scratchFolder();
  const plain = { count: 2, size: 5, seed: '7', tier: 'easy', jobs: 1, out: join(folder, 'plain.json') };
  await library.generate(plain);
  const summary = await library.generate({ ...plain, ...spelling, out: join(folder, 'other.json') });
  expect(summary).not.toHaveProperty('warnings');
  expect(readFileSync(summary.out, 'utf8')).toBe(readFileSync(plain.out, 'utf8'));
});

test.each(['seed', 'out', 'shard', 'tier', 'style', 'force'])('null is no way to leave out %s', async (key) => {
  const options = { count: 1, out: join(scratchFolder(), 'pack.json'), [key]: null };
  expect(await refusal(library.generate(options))).toMatch(new RegExp(`^--${key}: expected .*, got null$`));
});

test.each(['readPack', 'generatePuzzle', 'tuningText', 'validatePack', 'solvePuzzle', 'scorePuzzle'])(
  '%s refuses what is not its argument',
  async (name) => {
    for (const wrong of [undefined, null, 7, {}]) await refusal((async () => CALLS[name](wrong))());
  },
);

test('null stands for no options in the core', () => {
  const clues = { rows: [[1]], columns: [[1]] };
  expect(library.solvePuzzle(clues, null)).toEqual(library.solvePuzzle(clues));
  expect(library.scorePuzzle(clues, null)).toEqual(library.scorePuzzle(clues));
});

test('the help, which is too light to load the methods, names each one', () => {
  expect(CONVERT_OPTIONS.method.help.split(/, | or /)).toEqual(['auto', ...METHOD_NAMES]);
});

test('the defaults that the help only shows are the real ones', () => {
  expect(TIMEOUT.shownDefault).toBe(String(timeoutSeconds({})));
  expect(MAX_CHANGES.shownDefault).toBe(formatChangeBudget(parseChangeBudget()));
});
