import { pick, type Random } from '../../support/random.js';
import type { TierFit } from '../difficulty/tier-fit.js';
import { DEAREST_PLAIN_CELL } from '../puzzle/draft.js';
import { changeBlemishes } from './blemish.js';
import { commonestOtherNeighbour } from './neighbours.js';
import type { Workpiece } from './workpiece.js';

/** A move may undo an earlier flip this often even with budget to spare, which lets the climb leave a dead end. */
const CHANCE_OF_SWAP = 0.15;
/** A climb that keeps gaining goes on, up to this many times its tries. */
const MOST_EXTENSIONS = 10;

/**
 * Hill-climbs a no-guess picture toward a tier by flipping cheap cells on the edges of its shapes.
 * It leaves the picture no-guess and solved on the board, within `budget` changes, as near the tier as it came.
 */
export function steer(piece: Workpiece, fit: TierFit, budget: number, tries: number, random: Random): void {
  const candidates = edgeCells(piece);
  const changed = piece.changedCells();
  let gap = fit.gap(piece.board.steps);
  let lastAttempt = budget > 0 && candidates.length > 0 ? tries : 0;
  for (let attempt = 0; attempt < lastAttempt && gap > 0; attempt++) {
    const cell = cheaperOfTwo(candidates, piece.draft.cost, random);
    if (piece.isChanged(cell) || changeBlemishes(piece, cell)) continue;
    const swaps = changed.length >= budget || (changed.length > 0 && random() < CHANCE_OF_SWAP);
    const slot = swaps ? Math.floor(random() * changed.length) : changed.length;
    const move = piece.change(cell);
    if (swaps && changeBlemishes(piece, changed[slot])) {
      piece.undo(move);
      continue;
    }
    const takenBack = swaps ? piece.change(changed[slot]) : undefined;
    const newGap = piece.solve() ? fit.gap(piece.board.steps) : Number.POSITIVE_INFINITY;
    if (newGap < gap) {
      gap = newGap;
      lastAttempt = Math.min(attempt + tries, tries * MOST_EXTENSIONS);
      changed[slot] = cell;
    } else {
      piece.undo(move);
      if (takenBack !== undefined) piece.undo(takenBack);
    }
  }
  piece.solve();
}

function edgeCells({ picture, draft }: Workpiece): number[] {
  const isOnEdge = (cell: number): boolean => commonestOtherNeighbour(picture, cell) !== undefined;
  return [...picture.cells.keys()].filter((cell) => draft.cost[cell] <= DEAREST_PLAIN_CELL && isOnEdge(cell));
}

function cheaperOfTwo(cells: readonly number[], cost: Float32Array, random: Random): number {
  const first = pick(random, cells);
  const second = pick(random, cells);
  return cost[second] < cost[first] ? second : first;
}
