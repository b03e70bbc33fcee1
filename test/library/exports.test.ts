import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as core from '../../src/core.js';
import * as library from '../../src/index.js';
import { ROOT, scratchFolder } from '../helpers/command.js';

// Programs rely on these names. Add to the lists, and never take one away.
const CORE =
  'DEFAULT_TIERS LIMITS NonoforgeError STYLE_NAMES VERSION cluesOfPicture generatePuzzle hint puzzleText scorePuzzle solvePuzzle stepsOf validatePack'.split(
    ' ',
  );
const WITH_FILES =
  'check convert convertImage daily exportPuzzles generate loadLanguage pack readPack readPuzzles solve subjects tune tuningText'.split(
    ' ',
  );

test('the exports are the chosen ones, and the manual has each', () => {
  expect(Object.keys(core).sort()).toEqual(CORE);
  expect(Object.keys(library).sort()).toEqual([...CORE, ...WITH_FILES].sort());
  const manual = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
  expect(Object.keys(library).filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))).toEqual([]);
});

const CALLS = {
  generate: (_, job) => library.generate({ count: 500, ...job }),
  convert: (_, job) => library.convert({ inputs: [join(ROOT, 'input-images')], ...job }),
  daily: (_, job) => library.daily({ from: '2027-01-01', days: 100, seed: 'a', ...job }),
  pack: (input, job) => library.pack({ inputs: [input], ...job }),
  tune: (input, job) => library.tune({ inputs: [input], shares: '1,1,1,1', ...job }),
  exportPuzzles: (input, job) => library.exportPuzzles({ input, format: 'pdf', ...job }),
  async check(input, job) {
    for await (const _ of library.check({ inputs: [input], ...job }));
  },
};

test.each(Object.keys(CALLS))('%s reports progress, prints nothing, and leaves nothing when aborted', async (name) => {
  const folder = scratchFolder();
  const { out: input } = await library.generate({
    style: 'blob',
    count: 600,
    jobs: 1,
    seed: 'a',
    out: join(folder, 'in.json'),
  });
  const out = join(folder, 'out');
  writeFileSync(out, '');
  const writes = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, 'write'));
  onTestFinished(() => void vi.restoreAllMocks());
  const controller = new AbortController();
  const onProgress = ({ done }) => done > 0 && controller.abort(new Error('enough'));
  await expect(CALLS[name](input, { out, onProgress, signal: controller.signal })).rejects.toThrow('enough');
  expect(writes.flatMap(({ mock }) => mock.calls)).toEqual([]);
  expect([readdirSync(folder), readFileSync(out, 'utf8')]).toEqual([['in.json', 'out'], '']);
});

test('generatePuzzle gives the first puzzle of a run, or nothing where the tier is out of reach', async () => {
  const options = { seed: 'a', size: '12x10', tier: 'hard' };
  const { out } = await library.generate({ ...options, count: 1, out: join(scratchFolder(), 'a.json') });
  expect([core.generatePuzzle(options)]).toStrictEqual((await library.readPack(out)).puzzles);
  expect(core.generatePuzzle({ seed: 'a', size: 3, tier: 'expert' })).toBeUndefined();
  expect(() => core.generatePuzzle({})).toThrow(core.NonoforgeError);
});
