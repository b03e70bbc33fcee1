import { LIMITS } from '../../support/limits.js';
import type { AllMeasures } from '../puzzle/puzzle.js';
import { type Size, sideOf } from '../puzzle/size.js';
import { type MeasureName, SCALES, type Scale } from './scales.js';

/** At this side, a tier holds puzzles of up to this many passes, or this much of the measure that it is cut on. */
export interface Cutoff {
  readonly side: number;
  readonly passes: number;
  /** The grid that `side` comes from, where it is not square. It only labels the cut-off in a tiers file. */
  readonly size?: Size;
}

export interface Tier {
  readonly name: string;
  /** By rising side. Empty for the last tier, which has no bound. */
  readonly upTo: readonly Cutoff[];
  /** The measure that `upTo` bounds, where it is not passes. The same in every tier. */
  readonly by?: MeasureName;
  /** The bounds for puzzles of several colours. See `tiersOfKind` for tiers that have none. */
  readonly colour?: Pick<Tier, 'upTo' | 'by'>;
}

/** From easiest to hardest. */
export type Tiers = readonly Tier[];

/** Both ends are included. `most` is `Infinity` for the last tier. */
export interface PassRange {
  readonly least: number;
  readonly most: number;
}

/** The default names, with bounds that rise in a straight line with the side. */
function linearTiers(...bounds: (readonly [base: number, perSide: number])[]): Tiers {
  const cutoffs = bounds.map(([base, perSide]) =>
    [1, LIMITS.largestSideRead].map((side) => ({ side, passes: base + perSide * side })),
  );
  return ['easy', 'medium', 'hard', 'expert'].map((name, at) => ({ name, upTo: cutoffs[at] ?? [] }));
}

export const DEFAULT_TIERS = linearTiers([2, 0.4], [3, 0.6], [4, 0.9]);
/** Colours rule each other out, so these puzzles take fewer passes. docs/difficulty.md says how the bounds were chosen. */
const DEFAULT_COLOUR_TIERS = linearTiers([3, 0.2], [4.5, 0.25], [5, 0.45]);

/**
 * The tiers whose `upTo` grades one kind of puzzle. Tiers that say nothing of colour leave it on its default bounds where
 * they keep the default names, and otherwise grade both kinds alike.
 */
export function tiersOfKind(tiers: Tiers, coloured: boolean): Tiers {
  if (!coloured) return tiers;
  if (tiers[0].colour !== undefined) return tiers.map(({ name, colour }) => ({ name, upTo: [], ...colour }));
  return haveSameNames(tiers, DEFAULT_COLOUR_TIERS) ? DEFAULT_COLOUR_TIERS : tiers;
}

export function isDefault(tiers: Tiers): boolean {
  return tiers === DEFAULT_TIERS || tiers === DEFAULT_COLOUR_TIERS;
}

export function haveSameNames(a: readonly Pick<Tier, 'name'>[], b: Tiers): boolean {
  return a.length === b.length && a.every(({ name }, index) => name === b[index].name);
}

/** One set of tiers for both kinds of puzzle. The two lists have the same names. */
export function withColourTiers(mono: Tiers, coloured: Tiers): Tiers {
  return mono.map((tier, index) => {
    const { name: _, ...colour } = coloured[index];
    return { ...tier, colour };
  });
}

/** `tiers` are those of one kind of puzzle, here and below. */
export function scaleOf([{ by = 'passes' }]: Tiers): Scale {
  return SCALES[by];
}

const EDITABLE_SIDES = [5, 10, 15, 20, 30, 50, 200];

/** The default tiers with their cut-offs at familiar sizes. They agree at every size that nonoforge makes. */
export function editableDefaults(): Tiers {
  return DEFAULT_TIERS.map((tier) => ({
    name: tier.name,
    upTo: EDITABLE_SIDES.flatMap((side) =>
      tier.upTo.length === 0 ? [] : [{ side, passes: Math.round(10 * cutoffAt(tier, side)) / 10 }],
    ),
  }));
}

/** A tier's bound at any side: interpolated between its cut-offs, and scaled from the nearest one beyond them. */
export function cutoffAt({ upTo, by = 'passes' }: Pick<Tier, 'upTo' | 'by'>, side: number): number {
  if (upTo.length === 0) return Number.POSITIVE_INFINITY;
  const next = upTo.findIndex((cutoff) => cutoff.side >= side);
  if (next <= 0) {
    const nearest = upTo[next === 0 ? 0 : upTo.length - 1];
    return (nearest.passes * SCALES[by].unit(side)) / SCALES[by].unit(nearest.side);
  }
  const below = upTo[next - 1];
  const above = upTo[next];
  return below.passes + ((above.passes - below.passes) * (side - below.side)) / (above.side - below.side);
}

/** Interpolation can land a hair under a whole number. */
export const ROUNDING_SLACK = 1e-9;

export function tierOf(score: number, size: Size, tiers: Tiers = DEFAULT_TIERS): string {
  return tiers[passRanges(sideOf(size), tiers).findIndex(({ most }) => score <= most)].name;
}

/** The tier of a solved puzzle of either kind, under tiers that are cut on any measure. */
export function gradeOf(measures: AllMeasures, size: Size, tiers: Tiers, coloured: boolean): string {
  const ofKind = tiersOfKind(tiers, coloured);
  return tierOf(scaleOf(ofKind).score(measures), size, ofKind);
}

/** Every tier's passes at one side, from easiest to hardest. */
export function passRanges(side: number, tiers: Tiers): PassRange[] {
  let most = scaleOf(tiers).lowest - 1;
  return tiers.map((tier) => {
    const least = most + 1;
    // Scaling down to a small grid can squeeze a tier out, so each keeps at least one pass count.
    most = Math.max(least, Math.floor(cutoffAt(tier, side) + ROUNDING_SLACK));
    return { least, most };
  });
}

export function passRange(name: string, size: Size, tiers: Tiers): PassRange {
  return passRanges(sideOf(size), tiers)[tiers.findIndex((tier) => tier.name === name)];
}

/** True for hard and expert, and for the harder half of any other set of tiers. */
export function isUpperTier(name: string, tiers: Tiers): boolean {
  return tiers.findIndex((tier) => tier.name === name) >= tiers.length / 2;
}
