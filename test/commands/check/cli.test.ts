import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cluesOf } from '../../../src/core/puzzle/clues.js';
import { LOOKAHEAD } from '../../core/solver/puzzles.js';
import { folderWith, nonoforge, readJson, scratchFolder, spawnNonoforge } from '../../helpers/command.js';
import { cluesOfRows, HEART, numberedPicture, packOf, puzzleOf } from '../../helpers/pictures.js';

const heart = puzzleOf(HEART, { title: 'Heart' });
const cup = puzzleOf(['#.#', '#.#', '###']);
const DIAGONALS = { rows: [[1], [1]], columns: [[1], [1]] };

function run(words, files) {
  return nonoforge(`check ${words}`, { cwd: folderWith(files) });
}

describe('verdicts', () => {
  const files = {
    'a.json': cluesOfRows(HEART),
    'b.json': cluesOfRows(LOOKAHEAD),
    'c.json': DIAGONALS,
    'd.json': { rows: [[2], []], columns: [[2], []] },
  };

  test('--json has one entry a puzzle, in input order', async () => {
    const { status, stdout, stderr } = await run('. --json', files);
    const entry = (file, side, fields) => {
      const id = expect.stringMatching(/^[0-9a-f]{16}$/);
      return { file, number: 1, id, width: side, height: side, ...fields, problems: [] };
    };
    const solutions = expect.arrayContaining([
      ['#.', '.#'],
      ['.#', '#.'],
    ]);
    const fault = { message: expect.stringContaining('column 1'), line: { direction: 'column', index: 0 } };
    expect(JSON.parse(stdout)).toEqual([
      entry('a.json', 5, { id: heart.id, verdict: 'no-guess', passes: 4 }),
      entry('b.json', 5, { verdict: 'needs-lookahead', undecided: 25, solution: LOOKAHEAD }),
      entry('c.json', 2, { verdict: 'ambiguous', undecided: 4, solutions }),
      entry('d.json', 2, { verdict: 'impossible', fault }),
    ]);
    expect([status, stderr]).toEqual([1, '']);
  });

  test('the text names each, and marks where two solutions differ', async () => {
    const { stdout } = await run('.', files);
    expect(stdout).toContain(`a.json: puzzle 1 (5x5, id ${heart.id}): no-guess, in 4 passes`);
    expect(stdout).toMatch(/│ (A B│ 1\n1 │ B A|B A│ 1\n1 │ A B)│/);
    expect(stdout).toContain('Checked 4 puzzles: 3 flawed (1 no-guess, 1 needs-lookahead, 1 ambiguous, 1 impossible)');
  });

  test('with no time to search, a stall is unknown and fails', async () => {
    const { status, stdout } = await run('b.json --timeout 0 --json', files);
    expect([status, JSON.parse(stdout)]).toMatchObject([1, [{ verdict: 'unknown', undecided: 25 }]]);
  });

  test('standard input is read', () => {
    const { status, stdout } = spawnNonoforge('check - --json', { input: HEART.join('\n') });
    expect([status, JSON.parse(stdout)]).toMatchObject([0, [{ file: '-', id: heart.id }]]);
  });
});

test('all 65,536 pictures of 4x4 get their verdicts, in the same bytes for any job count', { tags: 'slow' }, () => {
  const gameId = (_, number) => {
    const { rows, columns } = cluesOf(numberedPicture(number, 4, 4));
    return `4x4:${[...columns, ...rows].map((clue) => clue.join('.')).join('/')}`;
  };
  const cwd = folderWith({ 'all.txt': Array.from({ length: 2 ** 16 }, gameId).join('\n') });
  const { stdout: one } = spawnNonoforge('check all.txt --json --jobs 1', { cwd });
  const { stdout: two } = spawnNonoforge('check all.txt --json --jobs 2', { cwd });
  const counts = {};
  for (const { verdict } of JSON.parse(one)) counts[verdict] = (counts[verdict] ?? 0) + 1;
  expect(counts).toEqual({ 'no-guess': 51_234, 'needs-lookahead': 1128, ambiguous: 13_174 });
  expect(two === one).toBe(true);
});

describe('a pack', () => {
  test('that is sound passes, and --quiet prints nothing', async () => {
    const files = { 'pack.json': packOf([cup, heart]) };
    expect(await run('pack.json', files)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('all 2 puzzles'),
    });
    expect(await run('pack.json --quiet', files)).toEqual({ status: 0, stdout: '', stderr: '' });
  });

  test('that is empty gives an empty array', async () => {
    expect(await run('pack.json --json', { 'pack.json': packOf([]) })).toMatchObject({ status: 0, stdout: '[]\n' });
  });

  test.each([
    ['clue', '[3],[1]]', '[2],[1]]', 'the stored solution does not fit the clues'],
    ['solution cell', '..#..', '..##.', 'in 1 cell, first at row 5, column 4'],
    ['pass count', '"passes":4', '"passes":5', 'passes is given as 5, but the clues give 4'],
  ])('with one %s altered fails, and the puzzle is named', async (_, from, to, words) => {
    const altered = JSON.parse(JSON.stringify(heart).replace(from, to));
    const { status, stdout } = await run('pack.json', { 'pack.json': packOf([cup, altered]) });
    expect(status).toBe(1);
    expect(stdout).toContain(`pack.json: puzzle 2 ("Heart", 5x5, id ${heart.id})`);
    expect(stdout).toContain(words);
  });

  test('may share a puzzle with another pack', async () => {
    expect((await run('.', { 'a.json': packOf([heart]), 'b.json': packOf([heart]) })).status).toBe(0);
  });
});

test('a pack made under a tiers file passes, with that file or without', async () => {
  const tiers = [{ name: 'easy', maxPasses: { '5x5': 3 } }, { name: 'hard' }];
  const cwd = folderWith({ 'tiers.json': { format: 'nonoforge-tiers', version: 1, tiers } });
  await nonoforge('generate --style blob --size 8 --seed s --tiers tiers.json --out pack.json', { cwd });
  for (const more of ['', ' --tiers tiers.json'])
    expect((await nonoforge(`check pack.json${more}`, { cwd })).status).toBe(0);
});

describe('an unusable file', () => {
  const cutShort = JSON.stringify(packOf([cup, heart])).slice(0, -40);

  test.each(['cut.json', 'missing.json', 'cut.json --json', 'cut.json missing.json --json'])(
    '%s prints nothing',
    async (words) => {
      const { status, stdout, stderr } = await run(words, { 'cut.json': cutShort });
      expect([status, stdout]).toEqual([2, '']);
      expect(stderr).toContain(words.split(' ')[0]);
    },
  );

  test('does not hide the others', async () => {
    const files = { 'a.json': DIAGONALS, 'cut.json': cutShort, 'odd.json': packOf([{}]), 'z.json': packOf([heart]) };
    const { status, stdout, stderr } = await run('a.json cut.json missing.json odd.json z.json --json', files);
    expect(status).toBe(2);
    expect(JSON.parse(stdout).map(({ file }) => file)).toEqual(['a.json', 'z.json']);
    expect(stderr).toMatch(/^cut.json: .*\nmissing.json: .*\nodd.json: .*\n$/);
  });

  test('that breaks after many puzzles ends in a problem, in a whole array; a late repeat is found too', async () => {
    const cwd = scratchFolder();
    await nonoforge('generate --style blob --size 10 --count 3000 --jobs 1 --seed s --out pack.json', { cwd });
    const pack = readJson(cwd, 'pack.json');
    pack.puzzles[2000] = pack.puzzles[6];
    writeFileSync(join(cwd, 'pack.json'), JSON.stringify(pack).slice(0, -100));
    const { status, stdout } = await nonoforge('check pack.json --json', { cwd });
    const entries = JSON.parse(stdout);
    expect(status).toBe(2);
    expect(entries.filter(({ problems }) => problems.length > 0)).toMatchObject([
      { number: 2001, problems: ['it repeats puzzle 7'] },
      { number: entries.length, problems: [expect.stringContaining('the rest is unchecked')] },
    ]);
  });
});

test('files with one name are told apart by their paths', async () => {
  const { stdout } = await run('a/p.json b/p.json --json', { 'a/p.json': DIAGONALS, 'b/p.json': DIAGONALS });
  expect(JSON.parse(stdout).map(({ file }) => file)).toEqual(['a/p.json', 'b/p.json']);
});

test.each(['--timeout soon', '--jobs 0', '--tiers none.json'])('%s is refused before any work', async (option) => {
  expect(await run(`p.json --json ${option}`, { 'p.json': DIAGONALS })).toMatchObject({ status: 2, stdout: '' });
});
