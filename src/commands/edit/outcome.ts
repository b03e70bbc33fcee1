import { paintOver, parsePainting } from '../../core/forge/painting.js';
import { designOf } from '../../core/puzzle/design.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { parsePuzzle } from '../../formats/pack/validate-pack.js';
import { type Item, nameOf, type Work, withWork } from '../../web/editor/work.js';
import { proveAgain } from '../shared/proven.js';
import type { Stored } from './stored.js';

/** What becomes of an item in a save. */
export interface Outcome {
  readonly item: Item;
  /** What the pack gets. For an unfinished item, that is the puzzle as it was before it was painted on. */
  readonly puzzle?: Puzzle;
  readonly unfinished?: boolean;
}

export function outcomesOf(stored: Stored, work: Work): Outcome[] {
  return withWork(stored.items, work).map((item) => (item.skipped ? { item } : outcomeOf(item, stored)));
}

/** Nothing that the page says of a puzzle is trusted: all that was not proven on reading is proven here. */
export function outcomeOf(item: Item, { lines, tiers, name }: Stored): Outcome {
  if (item.puzzle === undefined) return { item };
  if (lines.has(item.puzzle)) return { item, puzzle: item.puzzle };
  const base = parsePuzzle(JSON.stringify(item.puzzle), name, 0);
  const painted = item.painting && paintOver(base, parsePainting(item.painting, nameOf(item)), tiers);
  if (painted && !('message' in painted && 'reason' in painted)) return { item, puzzle: painted };
  const proven = proveAgain({ ...designOf(base), solution: base.solution, stored: base }, name, tiers);
  // A new puzzle starts blank, which line logic solves.
  if (typeof proven === 'string' || !/[^.]/.test(base.solution.join(''))) return { item, unfinished: true };
  return { item, puzzle: proven.puzzle, unfinished: painted !== undefined };
}

export const puzzlesIn = (outcomes: readonly Outcome[]): Puzzle[] => outcomes.flatMap(({ puzzle }) => puzzle ?? []);
