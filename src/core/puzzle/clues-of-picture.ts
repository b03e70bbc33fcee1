import { badOption } from '../../support/errors.js';
import { type Clues, cluesOf } from './clues.js';
import { lettersInOrder } from './design.js';
import { letterOf, standardHues } from './palette.js';
import { parsePicture, pictureOfSolution } from './picture.js';

/** The clues of a picture given as one string a row: `.` empty, and `#` or the letters from `a` on filled. */
export function cluesOfPicture(rows: readonly string[]): Clues {
  if (!Array.isArray(rows) || !Array.from(rows).every((row) => typeof row === 'string')) {
    throw badOption('the picture', 'a list of strings, one a row', rows);
  }
  const letters = lettersInOrder(rows).sort();
  const coloured = letters.length > 1 && letters.every((letter, at) => letter === letterOf(at + 1) && letter <= 'z');
  if (!coloured) return cluesOf(parsePicture(rows));
  if (rows.some((row) => row.length !== rows[0].length)) throw badOption('the picture', 'rows of one length', rows);
  const { palette: _, background: __, ...clues } = cluesOf(pictureOfSolution(rows, standardHues(letters.length)));
  return clues;
}
