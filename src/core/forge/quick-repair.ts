import type { Draft } from '../puzzle/draft.js';
import type { AnyPicture } from '../puzzle/picture.js';
import { takeBackNeedlessFlips } from './repair.js';
import { repairInBulk } from './repair-in-bulk.js';
import { Workpiece } from './workpiece.js';

/** Solves times cells that taking flips back may spend. */
const TAKE_BACK_WORK = 2e5;

/**
 * Repair for photos, which have many cells near the cut that nobody will miss: it fills the cheapest and takes back
 * the needless, many times faster than trying each flip. Undefined where `budget` flips are not enough.
 */
export function repairQuickly<Kind extends AnyPicture>(draft: Draft<Kind>, budget: number): Kind | undefined {
  const piece = new Workpiece(draft);
  if (piece.solve()) return piece.picture;
  if (!repairInBulk(piece, 2 * budget, true)) return undefined;
  takeBackNeedlessFlips(piece, TAKE_BACK_WORK);
  return piece.changes <= budget ? piece.picture : undefined;
}
