import { type Clues, cluesOf } from '../core/puzzle/clues.js';
import { parsePicture } from '../core/puzzle/picture.js';

/** The puzzle that the book and the page teach the rules with. */
export const HEART_SOLUTION = ['.#.#.', '#####', '#####', '.###.', '..#..'];
export const HEART_CLUES: Clues = cluesOf(parsePicture(HEART_SOLUTION));

/** The rules in three steps. In a grid, `?` is a cell not yet marked. */
export const LESSON = [
  { grid: ['?????', '#####', '#####', '??#??', '?????'], says: 'lessonFill' },
  { grid: ['.???.', '#####', '#####', '.###.', '.???.'], says: 'lessonCross' },
  { grid: HEART_SOLUTION, says: 'lessonOrder' },
] as const;
