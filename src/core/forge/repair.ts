import type { Draft } from '../puzzle/draft.js';
import type { AnyPicture } from '../puzzle/picture.js';
import { changeBlemishes } from './blemish.js';
import { type CellTest, cheapestUndecided } from './cheapest.js';
import { repairInBulk } from './repair-in-bulk.js';
import { Workpiece } from './workpiece.js';

/** Past this, a solve is too slow to try each candidate flip. */
const MOST_CELLS_FOR_TRIALS = 3600;
const TRIALS_A_FLIP = 24;
/** While this many cells are undecided the end is far off, and the choice of flip matters less. */
const FAR_FROM_SOLVED = 300;
const TRIALS_WHEN_FAR = 8;
/** What any flip costs on top of its cell's cost, so that fewer flips win over slightly cheaper ones. */
const COST_OF_ANY_FLIP = 0.5;
/** Solves times cells that taking flips back may spend. */
const TAKE_BACK_WORK = { usual: 4e6, quick: 2e5 };

/**
 * Makes a stalled picture no-guess with few and cheap flips. False where `budget` flips were not enough.
 * The board must hold the stalled solve.
 */
export function repair(piece: Workpiece, budget: number): boolean {
  if (budget === 0) return false;
  // Some flips are taken back at the end, so the search may overshoot.
  const allowance = budget + Math.ceil(budget / 2);
  const small = piece.picture.cells.length <= MOST_CELLS_FOR_TRIALS;
  if (!(small ? repairByTrials(piece, allowance) : repairInBulk(piece, allowance, true))) return false;
  if (piece.changes > 1) {
    takeBackNeedlessFlips(piece, TAKE_BACK_WORK.usual, !small);
    piece.solve();
  }
  return piece.changes <= budget;
}

/**
 * Repair for photos, which have many cells near the cut that nobody will miss: it fills the cheapest and takes back
 * the needless, many times faster than trying each flip. Undefined where `budget` flips are not enough.
 */
export function repairQuickly<Kind extends AnyPicture>(draft: Draft<Kind>, budget: number): Kind | undefined {
  const piece = new Workpiece(draft);
  if (piece.solve()) return piece.picture;
  if (!repairInBulk(piece, 2 * budget, true)) return undefined;
  takeBackNeedlessFlips(piece, TAKE_BACK_WORK.quick);
  return piece.changes <= budget ? piece.picture : undefined;
}

function repairByTrials(piece: Workpiece, allowance: number): boolean {
  while (piece.changes < allowance) {
    const best = bestFlip(piece);
    if (best === undefined) return false;
    piece.change(best);
    if (piece.solve()) return true;
  }
  return false;
}

/** The flip that decides the most cells for its cost. One that finishes the puzzle counts double. */
function bestFlip(piece: Workpiece): number | undefined {
  const { board, draft } = piece;
  const stalledAt = board.undecided;
  let best: number | undefined;
  let bestWorth = Number.NEGATIVE_INFINITY;
  for (const cell of cheapestCandidates(piece)) {
    const move = piece.change(cell);
    const gain = piece.solve() ? 2 * stalledAt : stalledAt - board.undecided;
    piece.undo(move);
    // Where no flip gains anything, filling is the better bet: longer runs overlap more.
    const worth = (gain + (piece.picture.cells[cell] === 0 ? 0.5 : 0)) / (COST_OF_ANY_FLIP + draft.cost[cell]);
    if (worth > bestWorth) {
      best = cell;
      bestWorth = worth;
    }
    // Candidates come cheapest first, so no later one can do better.
    if (board.undecided === 0) break;
  }
  return best;
}

const isUnchanged: CellTest = (piece, cell) => !piece.isChanged(cell);
const isClean: CellTest = (piece, cell) => isUnchanged(piece, cell) && !changeBlemishes(piece, cell);

function cheapestCandidates(piece: Workpiece): number[] {
  const trials = piece.board.undecided >= FAR_FROM_SOLVED ? TRIALS_WHEN_FAR : TRIALS_A_FLIP;
  const clean = cheapestUndecided(piece, trials, isClean);
  return clean.length > 0 ? clean : cheapestUndecided(piece, trials, isUnchanged);
}

/** Undoes each flip, dearest first, that the picture stays no-guess without. The board is left stale. */
function takeBackNeedlessFlips(piece: Workpiece, work: number, tidy = false): void {
  const { cost } = piece.draft;
  const dearestFirst = piece.changedCells().sort((a, b) => cost[b] - cost[a]);
  for (const cell of dearestFirst.slice(0, work / cost.length)) {
    if (tidy && changeBlemishes(piece, cell)) continue;
    const move = piece.change(cell);
    if (!piece.solve()) piece.undo(move);
  }
}
