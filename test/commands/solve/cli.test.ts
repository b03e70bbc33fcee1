import { expect, test } from 'vitest';
import { LOOKAHEAD } from '../../core/solver/puzzles.js';
import { nonoforge } from '../../helpers/command.js';
import { cluesOfRows, HEART, packOf, puzzleOf } from '../../helpers/pictures.js';

const heart = puzzleOf(HEART, { title: 'Heart' });
const cup = puzzleOf(['#.#', '#.#', '###'], { title: 'Cup' });

function run(content, options = '') {
  return nonoforge(`solve - ${options}`.trim(), { input: JSON.stringify(content) });
}

test('it prints the clues and the solution', async () => {
  const { status, stdout, stderr } = await run(cluesOfRows(HEART));
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('no-guess, in 4 passes');
  expect(stdout).toContain('2 4 4 4 2');
  expect(stdout).toContain('1 1 │ ·██ ·██ ·│');
  expect(stdout).not.toContain('Pass 1');
});

test('--steps gives each line, its clue, what was known, what follows and why', async () => {
  const { stdout } = await run(cluesOfRows(HEART), '--steps');
  expect(stdout.match(/^Pass .*/gm)).toEqual(['Pass 1: rows', 'Pass 2: columns', 'Pass 3: rows', 'Pass 4: columns']);
  expect(stdout).toContain(
    '  Column 1, clue 2\n    known   ?##??\n    gives   .##..\n    The run of 2 is complete, so cells 1 and 4-5 are empty.\n',
  );
});

test('--steps says so where the first pass gives nothing', async () => {
  expect((await run(cluesOfRows(['#..', '#..']), '--steps')).stdout).toMatch(
    /Pass 1: rows\s+No row decides.*\s+Pass 2: col/,
  );
});

test.each(['--json', '--json --steps'])('%s gives the steps as data', async (options) => {
  const { steps, ...solved } = JSON.parse((await run(packOf([heart]), options)).stdout);
  expect(solved).toMatchObject({ id: heart.id, rows: heart.rows, verdict: 'no-guess', passes: 4, solution: HEART });
  expect(steps).toHaveLength(heart.difficulty.steps);
  expect(steps[0]).toEqual({
    pass: 1,
    line: { direction: 'row', index: 1 },
    clue: [5],
    before: '?????',
    after: '#####',
    deductions: [{ reason: 'exact-fit', filled: [0, 1, 2, 3, 4], empty: [], text: expect.stringContaining('fills') }],
  });
});

test.each([
  ['needs-lookahead', cluesOfRows(LOOKAHEAD), 'The only solution'],
  ['ambiguous', cluesOfRows(['#..', '.#.']), 'Two solutions differ in 4 cells'],
  ['impossible', { rows: [[2], [1]], columns: [[], [2]] }, 'column 1 (0) does not fit'],
])('where a puzzle is %s it shows how far logic gets, and falls short', async (verdict, clues, words) => {
  const { status, stdout } = await run(clues, '--steps');
  expect(status).toBe(1);
  expect(stdout).toContain(words);
  expect(stdout).toContain('│ ? ?');
  expect(JSON.parse((await run(clues, '--json')).stdout)).toMatchObject({ verdict, steps: expect.any(Array) });
});

test.each([
  ['', 'Cup', 'holds several puzzles'],
  [`--id ${heart.id}`, 'Heart', ''],
  [`--id ${heart.id.slice(0, 6).toUpperCase()}`, 'Heart', ''],
  ['--number 2', 'Heart', ''],
  ['--number 1', 'Cup', ''],
])('from a pack, "%s" picks %s', async (options, title, warning) => {
  const { stdout, stderr } = await run(packOf([cup, heart]), `--json ${options}`);
  expect(JSON.parse(stdout).title).toBe(title);
  expect(stderr).toMatch(warning || /^$/);
});

test.each([
  ['--id zz', 'no puzzle has the id "zz"'],
  ['--id a', 'several ids begin with "a"'],
  ['--number 3', 'there is no puzzle 3: it holds 2 puzzles'],
  ['--number 0', '--number: expected a whole number'],
  ['--id a1 --number 1', 'give one or the other'],
  ['--timeout soon', '--timeout: expected'],
])('%s is refused', async (options, words) => {
  const pack = packOf([cup, heart].map((puzzle, index) => ({ ...puzzle, id: `a${index}` })));
  expect(await run(pack, options)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
});
