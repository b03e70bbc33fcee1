import { cluesOf } from '../../src/core/puzzle/clues.js';
import { inStandardForm } from '../../src/core/puzzle/design.js';
import { puzzleId } from '../../src/core/puzzle/id.js';
import { solveLines } from '../core/solver/puzzles.js';
import { colourPictureOf } from '../helpers/colour.js';
import { HEART, puzzleOf } from '../helpers/pictures.js';

export const KEY = ['###.....', '#.######', '###..#.#'];
export const HOUSE = ['...#...', '..###..', '.#####.', '#######', '.#...#.', '.#.#.#.', '.#####.'];
export const MARKUP = '</script><img src=x> <!-- & "q"';

const reveal = {
  palette: ['#ffffff', '#ff0000'],
  grid: HEART.map((row) => row.replace(/\./g, '0').replace(/#/g, '1')),
};
export const PUZZLES = [
  puzzleOf(HEART, { title: 'Valentine', reveal }),
  puzzleOf(KEY, { title: MARKUP, author: MARKUP }),
  puzzleOf(HOUSE, { title: 'House', license: 'CC0-1.0' }),
];
export const DAYS = PUZZLES.map((puzzle, day) => ({
  ...puzzle,
  date: ['2027-01-30', '2027-01-31', '2027-02-01'][day],
}));

/** A staircase, under a row whose clue is too long to pin whole on a phone. */
export const LARGE = puzzleOf(
  Array.from({ length: 25 }, (_, y) => (y === 0 ? '#.'.repeat(13).slice(0, 25) : '#'.repeat(y + 1).padEnd(25, '.'))),
);

export function colourPuzzleOf(rows, hues, fields = {}) {
  const design = inStandardForm(cluesOf(colourPictureOf(rows, hues)), rows);
  const difficulty = { tier: 'easy', passes: solveLines(design).passes };
  const size = { width: rows[0].length, height: rows.length };
  return { id: puzzleId(design), ...size, ...design, difficulty, source: { kind: 'imported' }, ...fields };
}

export const NIGHT_HUES = { palette: ['#c62828', '#fdd835', '#2e7d32'], background: '#101c38' };
export const NIGHT_TULIP = colourPuzzleOf(['a.a.a', 'aabaa', '.aaa.', 'c.c.c', '.ccc.'], NIGHT_HUES, {
  title: 'Tulip',
});
/** As `gridOf` reads it. */
export const TULIP_IN_WORDS = ['r.r.r', 'rryrr', '.rrr.', 'g.g.g', '.ggg.'];
