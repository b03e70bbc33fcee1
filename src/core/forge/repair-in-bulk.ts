import { changeBlemishes } from './blemish.js';
import { type CellTest, cheapestUndecided } from './cheapest.js';
import type { Workpiece } from './workpiece.js';

const UNDECIDED_CELLS_A_FLIP = 64;

const fills: CellTest = (piece, cell) => piece.alternativeTo(cell) >= piece.picture.cells[cell];
const fillsCleanly: CellTest = (piece, cell) => fills(piece, cell) && !changeBlemishes(piece, cell);

/**
 * Makes a stalled picture no-guess quickly, by filling its cheapest undecided cells several at a time.
 * Filling, or moving on to a later colour, can't go round in circles. False where it would take more than `budget` flips.
 * The board must hold the stalled solve. A `tidy` repair leaves no speck or pinhole.
 */
export function repairInBulk(piece: Workpiece, budget: number, tidy = false): boolean {
  const { board } = piece;
  do {
    // Carrying on from the known cells is far cheaper than starting over, but they followed from the old clues.
    // Only the solve from an empty grid proves anything.
    while (board.undecided > 0) {
      const wanted = 1 + Math.floor(board.undecided / UNDECIDED_CELLS_A_FLIP);
      const cheapest = cheapestUndecided(piece, wanted, tidy ? fillsCleanly : fills);
      if (cheapest.length === 0 || piece.changes + cheapest.length > budget) return false;
      for (const cell of cheapest) if (!(tidy && changeBlemishes(piece, cell))) piece.change(cell);
      piece.solveOn();
    }
  } while (!piece.solve());
  return true;
}
