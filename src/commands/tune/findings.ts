import type { MeasureName } from '../../core/difficulty/scales.js';
import type { Measures } from '../../core/puzzle/puzzle.js';
import type { Size } from '../../core/puzzle/size.js';
import type { Measured } from './measure-task.js';

export interface TierCount {
  readonly tier: string;
  readonly count: number;
  /** From 0 to 1. */
  readonly share: number;
}

/** A tier at one size. */
export interface TierSpan extends TierCount {
  /** Its passes, both ends included. The last tier has no `most`. */
  readonly least: number;
  readonly most?: number;
}

/** One size, or neighbouring sizes with few puzzles each, whose passes are then scaled to `size`. */
export interface SizeGroup {
  readonly size: Size;
  /** Present where the group has several sizes. */
  readonly range?: { readonly smallest: Size; readonly largest: Size };
  readonly count: number;
}

export interface SizeFindings extends SizeGroup {
  /** By rising passes, without the empty bars. */
  readonly histogram: readonly { readonly passes: number; readonly count: number }[];
  /** Under the starting tiers. */
  readonly before: readonly TierSpan[];
  /** Under the fitted tiers. */
  readonly after?: readonly TierSpan[];
  /** False where these sizes gave no cut-offs of their own, and have those of other sizes or of the starting tiers. */
  readonly fitted?: boolean;
}

export interface Fit {
  readonly by: 'shares' | 'times';
  /** The shares reached, over all sizes. `asked` is from 0 to 1. */
  readonly tiers: readonly (TierCount & { readonly asked?: number })[];
  /** How many puzzles get another tier than the starting tiers give them. */
  readonly changed: number;
}

/** How well one measure predicts the puzzles' median times. A figure is absent where the measure never varies. */
export interface Prediction<Measure extends MeasureName = keyof Measures> {
  readonly measure: Measure;
  /** Spearman's rank correlation among puzzles of like size. */
  readonly correlation?: number;
  /** How often shuffled times would correlate as strongly. Absent where the puzzles are too few. */
  readonly pValue?: number;
  /** The plain rank correlation over all sizes, which size inflates. Present where there are several. */
  readonly acrossSizes?: number;
}

export interface TimedGroup extends SizeGroup {
  /** Each puzzle's passes and median time, as they come to at `size`. */
  readonly points: readonly { readonly passes: number; readonly seconds: number; readonly tier: string }[];
  /** Under the resulting tiers, each with the median of its puzzles' times. */
  readonly tiers: readonly (TierSpan & { readonly seconds?: number })[];
}

export type ShownPuzzle = Pick<Measured, 'id' | 'title' | 'date' | 'size' | 'passes' | 'solution' | 'hues'>;

/** A puzzle whose time is far from its tier's. */
export interface Outlier extends ShownPuzzle {
  readonly tier: string;
  /** On the measure that the tiers are cut on, where that is not passes. */
  readonly score?: number;
  readonly plays: number;
  readonly seconds: number;
  /** Its time over the usual time of its tier at its size. */
  readonly ratio: number;
  /** The tier whose usual time is nearest. Present where times rise with passes. */
  readonly playedLike?: string;
}

export interface SkippedGroup {
  readonly reason: string;
  /** `line` counts from 1, and `text` is the part of the row at fault. */
  readonly rows: readonly { readonly line: number; readonly text: string }[];
}

export interface TimesFindings {
  readonly file: string;
  /** The rows that were used. */
  readonly plays: number;
  /** The puzzles that have a time: the sample size of each correlation. */
  readonly puzzles: number;
  readonly skipped: readonly SkippedGroup[];
  /** Whether times rise with the measure. Cut-offs are fitted to them only where they do. */
  readonly verdict: 'related' | 'no-relation' | 'too-few';
  /** The verdict in a few sentences. */
  readonly conclusion: string;
  /** Time grows as passes to this power. Present where they are related. */
  readonly power?: number;
  readonly predictions: readonly Prediction[];
  /** Apart from `predictions`, whose measures programs rely on. */
  readonly work?: Prediction<'work'>;
  readonly groups: readonly TimedGroup[];
  /** At most ten, the furthest first. */
  readonly outliers: readonly Outlier[];
}

/** What `tune` found of one kind of puzzle. */
export interface KindFindings {
  /** The measure, where it is not passes. Its scores then stand for passes in the histograms, spans and points. */
  readonly by?: MeasureName;
  /** True where these are puzzles of several colours. */
  readonly coloured?: boolean;
  /** Distinct no-guess puzzles. */
  readonly puzzles: number;
  /** Under the starting tiers, over all sizes. */
  readonly before: readonly TierCount[];
  readonly sizes: readonly SizeFindings[];
  /** Present where cut-offs were fitted. */
  readonly fit?: Fit;
  readonly times?: TimesFindings;
}

/** What `tune` found. Of puzzles of both kinds, it describes the black-and-white ones, and the others under `colour`. */
export interface TuningFindings extends KindFindings {
  readonly colour?: KindFindings;
  /** What was left out or assumed. */
  readonly warnings: readonly string[];
}

export function spanText({ least, most }: Pick<TierSpan, 'least' | 'most'>): string {
  if (most === undefined) return `${least}+`;
  return least === most ? String(least) : `${least}-${most}`;
}
