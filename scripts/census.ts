// Solves every picture of some small sizes, and compares the counts with the known values.
import { cluesOf } from '../src/core/puzzle/clues.js';
import { standardHues } from '../src/core/puzzle/palette.js';
import { type AnyPicture, blankPicture } from '../src/core/puzzle/picture.js';
import { newBoard } from '../src/core/solver/boards.js';
import { solvePuzzle } from '../src/core/solver/verdict.js';
import { grouped } from '../src/support/words.js';

interface Census {
  readonly width: number;
  readonly height: number;
  readonly colours: number;
  /** No-guess pictures, by passes from 1. */
  readonly byPasses: readonly number[];
  /** Pictures with one solution. Counting them takes a search for each stall, too slow for 5×5. */
  readonly unique?: number;
}

const FIVE_BY_FIVE = [
  7776, 3409924, 9367027, 6514096, 3232762, 1350200, 633400, 267632, 115178, 47584, 19972, 7132, 2864, 728, 216, 16, 4,
];

const KNOWN: readonly Census[] = [
  { width: 3, height: 3, colours: 2, byPasses: [1331, 12488, 3956, 236, 16], unique: 18_027 },
  { width: 3, height: 3, colours: 3, byPasses: [29791, 184239, 35358, 1260, 72], unique: 250_720 },
  { width: 4, height: 3, colours: 2, byPasses: [15625, 261002, 165678, 33368, 3500, 704, 80], unique: 480_181 },
  { width: 5, height: 5, colours: 1, byPasses: FIVE_BY_FIVE },
];

function count(known: Census): Census {
  const blank = blankPicture(known);
  const picture: AnyPicture = known.colours === 1 ? blank : { ...blank, ...standardHues(known.colours) };
  const { cells } = picture;
  const board = newBoard(picture);
  const byPasses: number[] = [];
  let unique = 0;
  const directions = Array.from(cells, () => 1);
  board.loadPicture(picture);
  for (;;) {
    const noGuess = board.solveAfresh();
    if (noGuess) byPasses[board.steps.passes - 1] = (byPasses[board.steps.passes - 1] ?? 0) + 1;
    if (known.unique && (noGuess || solvePuzzle(cluesOf(picture)).verdict === 'needs-lookahead')) unique++;
    // Gray code order: each picture differs from the last by one cell.
    let cell = 0;
    for (; cell < cells.length && cells[cell] === (directions[cell] > 0 ? known.colours : 0); cell++)
      directions[cell] *= -1;
    if (cell === cells.length) return { ...known, byPasses, unique };
    board.paint(picture, cell, cells[cell] + directions[cell]);
  }
}

function describe({ width, height, colours, byPasses, unique }: Census): string {
  const kind = colours === 1 ? 'black and white' : `up to ${colours} colours`;
  const noGuess = grouped(byPasses.reduce((sum, each) => sum + each));
  return `${width}×${height}, ${kind}: ${noGuess} no-guess (by passes: ${byPasses.join(', ')})${unique ? `, ${grouped(unique)} with one solution` : ''}`;
}

for (const known of KNOWN) {
  const counted = describe(count(known));
  console.log(counted);
  if (counted === describe(known)) continue;
  console.error(`expected ${describe(known)}`);
  process.exitCode = 1;
}
