import type { MeasureName } from '../../core/difficulty/scales.js';
import type { Group } from './fit/groups.js';

export interface TierCount {
  readonly tier: string;
  readonly count: number;
  /** From 0 to 1. */
  readonly share: number;
}

/** A tier at one size: its passes, both ends included. The last tier has no `most`. */
export interface TierSpan extends TierCount {
  readonly least: number;
  readonly most?: number;
  /** Where the times let `most` lie. Absent where they say nothing of it. */
  readonly supported?: { readonly least: number; readonly most: number };
}

/** One size, or a `range` of sizes with few puzzles each, whose passes are then scaled to `size`. */
export interface SizeFindings extends Omit<Group, 'members'> {
  /** By rising passes, without the empty bars. */
  readonly histogram: readonly { readonly passes: number; readonly count: number }[];
  /** Under the starting tiers, and under the fitted ones. */
  readonly before: readonly TierSpan[];
  readonly after?: readonly TierSpan[];
}

export interface Fit {
  readonly by: 'shares' | 'times';
  /** The shares reached, over all sizes. `asked` is from 0 to 1. */
  readonly tiers: readonly (TierCount & { readonly asked?: number })[];
  /** How many puzzles change tier, and how many go which way. */
  readonly changed: number;
  readonly moves: readonly { readonly from: string; readonly to: string; readonly count: number }[];
}

export interface SkippedGroup {
  readonly reason: string;
  /** `line` counts from 1, and `text` is the part of the row at fault. */
  readonly rows: readonly { readonly line: number; readonly text: string }[];
}

export interface TimesFindings {
  readonly file: string;
  /** The rows that were used, and the puzzles that they name. */
  readonly plays: number;
  readonly puzzles: number;
  /** Present where the players' speeds were taken out of the times. */
  readonly players?: number;
  /** The plays of either kind that were left out for using hints, and the rows that could not be used. */
  readonly hinted: number;
  readonly skipped: readonly SkippedGroup[];
  /** Whether times rise with the measure. Cut-offs are fitted to them only where they do. */
  readonly verdict: 'related' | 'no-relation' | 'too-few';
  readonly conclusion: string;
  /** Time grows as passes to this power. Present where they are related. */
  readonly power?: number;
}

/** What `tune` found of one kind of puzzle. */
export interface KindFindings {
  /** The measure, where it is not passes. Its scores then stand for passes in the histograms, spans and points. */
  readonly by?: MeasureName;
  /** True where the starting tiers have another measure. Each size's `before` then only matches their shares. */
  readonly remeasured?: boolean;
  readonly coloured?: boolean;
  /** Distinct no-guess puzzles. */
  readonly puzzles: number;
  /** Under the starting tiers, over all sizes. */
  readonly before: readonly TierCount[];
  readonly sizes: readonly SizeFindings[];
  readonly fit?: Fit;
  readonly times?: TimesFindings;
}

/** What `tune` found. Of puzzles of both kinds, it describes the black-and-white ones, and the others under `colour`. */
export interface TuningFindings extends KindFindings {
  readonly colour?: KindFindings;
  /** What was left out or assumed. */
  readonly warnings: readonly string[];
}
