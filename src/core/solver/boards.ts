import { type Clues, colourCount, isColoured, sizeOfClues } from '../puzzle/clues.js';
import type { AnyPicture } from '../puzzle/picture.js';
import { LONGEST_SHORT_LINE } from './bits.js';
import type { Board } from './board.js';
import { PlaneBoard } from './planes/plane-board.js';
import { ShortBoard } from './short/short-board.js';

// A caller's record may have a field named `cells` too, but no picture has rows.
const isPicture = (puzzle: Clues | AnyPicture): puzzle is AnyPicture => !('rows' in puzzle);

/** How many colours a board must letter. Undefined for black and white. */
function coloursOf(puzzle: Clues | AnyPicture): number | undefined {
  if (isPicture(puzzle)) return puzzle.palette?.length;
  return isColoured(puzzle) ? colourCount(puzzle) : undefined;
}

/** An empty board of the right size and kind. */
export function newBoard(puzzle: Clues | AnyPicture): Board {
  const size = isPicture(puzzle) ? puzzle : sizeOfClues(puzzle);
  const colours = coloursOf(puzzle);
  const isShort = colours === undefined && Math.max(size.width, size.height) <= LONGEST_SHORT_LINE;
  return isShort ? new ShortBoard(size) : new PlaneBoard(size, colours);
}

/** The latest board for each number of colours, since a run's puzzles differ in that far more often than in size. */
const latestBoards: (Board | undefined)[] = [];

/** A board that others share. Its state lasts only until the next caller, so don't keep it. */
export function sharedBoard(puzzle: Clues | AnyPicture): Board {
  const { width, height } = isPicture(puzzle) ? puzzle : sizeOfClues(puzzle);
  const kind = coloursOf(puzzle) ?? 0;
  const latest = latestBoards[kind];
  if (latest?.width === width && latest.height === height) return latest;
  latestBoards[kind] = newBoard(puzzle);
  return latestBoards[kind];
}
