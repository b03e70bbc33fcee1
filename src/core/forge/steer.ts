import { pick, type Random } from '../../support/random.js';
import type { TierFit } from '../difficulty/tier-fit.js';
import { DEAREST_PLAIN_CELL } from '../puzzle/draft.js';
import { changeBlemishes, isLone } from './blemish.js';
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

/** Whether any change left a cell with no neighbour of its own colour where the draft had one. */
export function addsSpeck(piece: Workpiece): boolean {
  const { width, height } = piece.picture;
  for (let y = 0; y < height && piece.changes > 0; y++) {
    for (let x = 0; x < width; x++) {
      if (!isLone(piece.picture, x, y)) continue;
      if (piece.isChanged(y * width + x) || !isLone(piece.draft.picture, x, y)) return true;
    }
  }
  return false;
}

function edgeCells({ picture, draft }: Workpiece): number[] {
  const { width, cells } = picture;
  const edges: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    const x = cell % width;
    const own = cells[cell];
    const onEdge =
      (x > 0 && cells[cell - 1] !== own) ||
      (x < width - 1 && cells[cell + 1] !== own) ||
      (cell >= width && cells[cell - width] !== own) ||
      (cell + width < cells.length && cells[cell + width] !== own);
    if (onEdge && draft.cost[cell] <= DEAREST_PLAIN_CELL) edges.push(cell);
  }
  return edges;
}

function cheaperOfTwo(cells: readonly number[], cost: Float32Array, random: Random): number {
  const first = pick(random, cells);
  const second = pick(random, cells);
  return cost[second] < cost[first] ? second : first;
}
