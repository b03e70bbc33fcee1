import type { Workpiece } from './workpiece.js';

export type CellTest = (piece: Workpiece, cell: number) => boolean;

let undecidedCells = new Int32Array(0);

/**
 * Up to `wanted` cells that may be flipped and that `admits` passes, cheapest first. Only undecided cells can hide a
 * second solution, so these are among them.
 */
export function cheapestUndecided(piece: Workpiece, wanted: number, admits: CellTest): number[] {
  const { board, dearestFlip } = piece;
  const { cost } = piece.draft;
  if (undecidedCells.length < cost.length) undecidedCells = new Int32Array(cost.length);
  const undecided = board.listUndecided(undecidedCells);
  const cheapest: number[] = [];
  for (let index = 0; index < undecided; index++) {
    const cell = undecidedCells[index];
    const isFull = cheapest.length === wanted;
    if (isFull && cost[cell] >= cost[cheapest[wanted - 1]]) continue;
    if (cost[cell] > dearestFlip || !admits(piece, cell)) continue;
    let rank = isFull ? wanted - 1 : cheapest.push(cell) - 1;
    for (; rank > 0 && cost[cheapest[rank - 1]] > cost[cell]; rank--) cheapest[rank] = cheapest[rank - 1];
    cheapest[rank] = cell;
  }
  return cheapest;
}
