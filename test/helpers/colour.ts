import { cluesOf } from '../../src/core/puzzle/clues.js';
import { standardHues } from '../../src/core/puzzle/palette.js';
import { pictureOfSolution } from '../../src/core/puzzle/picture.js';
import { seededRandom } from '../../src/support/random.js';

/** Red, green and yellow. */
export const TULIP = ['a.a.a', 'aacaa', '.aaa.', 'b.b.b', '.bbb.'];
export const TULIP_HUES = { palette: ['#c62828', '#2e7d32', '#fdd835'], background: '#ffffff' };

export function colourPictureOf(rows, hues = standardHues(4)) {
  return pictureOfSolution(rows, hues);
}

export function colourCluesOf(rows, hues = standardHues(4)) {
  return cluesOf(colourPictureOf(rows, hues));
}

/** Rows of `.` and letters, in which a cell repeats the one before it with the chance `streak`. */
export function randomColourRows(seed, width, height, marks, streak = 0) {
  const random = seededRandom('colour', seed);
  let mark = '.';
  const next = () => (mark = random() < streak ? mark : marks[Math.floor(random() * marks.length)]);
  return Array.from({ length: height }, () => Array.from({ length: width }, next).join(''));
}

// A plain colour solver, with no bit tricks. A cell is a string of what it may be, such as ".ab".

export function referenceNarrow(runs, colours, known) {
  const seen = known.map(() => new Set());
  const memo = new Map();
  const fits = (run, at, before) => {
    if (at === known.length) return run === runs.length;
    const key = `${run} ${at} ${before}`;
    if (memo.has(key)) return memo.get(key);
    const asGap = known[at].includes('.') && fits(run, at + 1, '.');
    if (asGap) seen[at].add('.');
    const [letter, end] = [colours[run], at + runs[run]];
    const room =
      end <= known.length && letter !== before && known.slice(at, end).every((cell) => cell.includes(letter));
    const asRun = room && fits(run + 1, end, letter);
    if (asRun) for (const cell of seen.slice(at, end)) cell.add(letter);
    memo.set(key, asGap || asRun);
    return asGap || asRun;
  };
  return fits(0, 0, '.') ? seen.map((cell) => [...cell].sort().join('')) : undefined;
}

export function referenceColourSolve({ rows, columns, rowColors, columnColors }) {
  const transpose = (lines) => lines[0].map((_, at) => lines.map((line) => line[at]));
  const decided = (lines) => lines.flat().filter((cell) => cell.length === 1).length;
  let grid = rows.map(() => columns.map(() => '.abcdefgh'));
  let passes = 0;
  for (let pass = 1, changed = true; changed || pass <= 2; pass++) {
    const [before, clues, colours] =
      pass % 2 === 1 ? [grid, rows, rowColors] : [transpose(grid), columns, columnColors];
    const after = before.map((line, index) => referenceNarrow(clues[index], colours[index], line));
    if (after.includes(undefined)) return undefined;
    changed = after.join() !== before.join();
    if (decided(after) > decided(before)) passes = pass;
    grid = pass % 2 === 1 ? after : transpose(after);
  }
  return { grid: grid.map((row) => row.map((cell) => (cell.length === 1 ? cell : '?')).join('')), passes };
}
