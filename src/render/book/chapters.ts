import { groupBy } from '../../support/group-by.js';
import type { Cue } from '../inks.js';
import type { Edition, Published } from '../published.js';
import type { Wording } from '../wording.js';
import type { Press } from './press.js';

/** What each part of the book is laid out with. */
export interface Shop {
  readonly press: Press;
  readonly wording: Wording;
  readonly cue: Cue;
  /** Awaited often in a long layout, so that it can be cancelled. */
  pause(): Promise<void> | void;
}

/** A puzzle with its number in the book, from 1. */
export type Numbered = Published & { readonly number: number };

export interface Chapter {
  readonly puzzles: readonly Numbered[];
  /** Where it holds one tier. */
  readonly tier?: string;
  /** Where it holds the tiles of a mosaic: that mosaic's number, from 1. */
  readonly mosaic?: number;
}

/** Single puzzles come first, in the file's order or by tier. The tiles of each mosaic follow, whatever their tiers. */
export function chaptersOf({ tiers, puzzles, mosaics }: Edition, byTier: boolean): Chapter[] {
  const singles = puzzles.filter(({ mosaic }) => mosaic === undefined);
  const ofTier = groupBy(singles, ({ tier }) => tier);
  const groups = [
    ...(byTier ? tiers.map((tier) => ({ tier, puzzles: ofTier.get(tier) ?? [] })) : [{ puzzles: singles }]),
    ...mosaics.map((group, index) => ({ mosaic: index + 1, puzzles: group })),
  ];
  let number = 0;
  return groups
    .filter((group) => group.puzzles.length > 0)
    .map((group) => ({ ...group, puzzles: group.puzzles.map((puzzle) => ({ ...puzzle, number: ++number })) }));
}

export function titleOf({ tier, mosaic }: Chapter, wording: Wording): string {
  if (mosaic !== undefined) return wording.say('mosaic', { number: mosaic });
  return tier === undefined ? wording.say('puzzles') : wording.tierHeading(tier);
}

export function spanOf({ puzzles }: Chapter, wording: Wording): string {
  const [first, count] = [puzzles[0].number, puzzles.length];
  return wording.say('puzzleSpan', { count, first, last: first + count - 1 });
}
