import { MEASURE_NAMES, type MeasureName, SCALES } from '../../core/difficulty/scales.js';
import { type Tiers, tierOf } from '../../core/difficulty/tiers.js';
import { sideOf } from '../../core/puzzle/size.js';
import { counted } from '../../support/words.js';
import { heldInTier, sizeGroup, tierSpans } from './describe-sizes.js';
import type { Outlier, Prediction, TimedGroup, TimesFindings } from './findings.js';
import { type Band, bandsOf, scoreAt } from './fit/bands.js';
import { type Correlation, correlationWithinSizes, rankCorrelation } from './fit/correlation.js';
import { byTier, type FittedBand } from './fit/cutoffs.js';
import { medianTime, surprisesIn } from './fit/surprises.js';
import { type Evened, evenOut, fewestTimedPuzzles, fitTimes, powerOfScore, type Timed } from './fit/times.js';
import type { Measured } from './measure-task.js';

/** A relation counts where shuffled times would match it less often than this. */
const RARE_CHANCE = 0.01;
/** The standard deviations of a normal distribution that `RARE_CHANCE` stands for. */
const RARE_DEVIATIONS = 2.576;
const WEAK_CORRELATION = 0.3;
/** Below this many puzzles a tier, another sample could well move the cut-offs. */
const STEADY_A_TIER = 10;
const OUTLIERS_LISTED = 10;
/** A plot draws each cut-off half a pass beyond its tier's last count, and a dot stays just inside that. */
const DOT_MARGIN = 0.4;

/** Another measure is pointed out where it correlates better by this much. */
const CLEARLY_BETTER = 0.1;

export interface Played extends Measured, Timed {
  readonly plays: number;
}

/** What players' times say of the puzzles. */
export class TimesStudy {
  readonly verdict: TimesFindings['verdict'];
  private readonly played: readonly Played[];
  private readonly bands: readonly Band<Evened<Played>>[];
  private readonly predictions: readonly Prediction[];
  private readonly work: Prediction<'work'>;
  private readonly found: Partial<Correlation>;

  constructor(
    played: readonly Played[],
    private readonly tierCount: number,
  ) {
    this.played = played.toSorted((a, b) => a.fingerprint - b.fingerprint);
    this.bands = bandsOf(this.played, tierCount).map(evenOut);
    const enough = this.played.length >= fewestTimedPuzzles(tierCount);
    this.predictions = MEASURE_NAMES.flatMap((measure) => (measure === 'work' ? [] : this.predict(measure, enough)));
    this.work = this.predict('work', enough);
    this.found = correlationWithinSizes(this.bands, 'score') ?? {};
    const { rho = 0, chance = 1 } = this.found;
    const related = rho > 0 && chance < RARE_CHANCE;
    this.verdict = enough ? (related ? 'related' : 'no-relation') : 'too-few';
  }

  private predict<Measure extends MeasureName>(measure: Measure, enough: boolean): Prediction<Measure> {
    const { played } = this;
    // Two points always lie on a line.
    if (played.length < 3) return { measure };
    const within = correlationWithinSizes(this.bands, measure);
    const all = { x: played.map((puzzle) => puzzle[measure]), y: played.map(({ seconds }) => seconds) };
    const mixed = played.some(({ size }) => sideOf(size) !== sideOf(played[0].size));
    const across = mixed ? rankCorrelation([all]) : undefined;
    return { measure, correlation: within?.rho, pValue: enough ? within?.chance : undefined, acrossSizes: across?.rho };
  }

  fit(): FittedBand[] | undefined {
    return this.verdict === 'related' ? fitTimes(this.bands, this.tierCount) : undefined;
  }

  /** The findings under the resulting tiers. */
  describe(tiers: Tiers): Omit<TimesFindings, 'file' | 'skipped'> {
    const { played, verdict, predictions, bands } = this;
    const power = verdict === 'related' ? powerOfScore(bands) : undefined;
    return {
      plays: played.reduce((sum, { plays }) => sum + plays, 0),
      puzzles: played.length,
      verdict,
      conclusion: [...this.conclusion(power), ...this.betterMeasure()].join(' '),
      power,
      predictions,
      work: this.work,
      groups: bands.map((band) => timedGroup(band, tiers)),
      outliers: this.outliers(tiers),
    };
  }

  private conclusion(power: number | undefined): string[] {
    const count = this.played.length;
    const puzzles = counted(count, 'puzzle');
    const { rho: correlation, chance: pValue = 1 } = this.found;
    const name = SCALES[this.played[0].by].nouns[1];
    if (this.verdict === 'too-few') {
      return [`Too few data: times for ${puzzles}, and a fit needs at least ${fewestTimedPuzzles(this.tierCount)}.`];
    }
    if (correlation === undefined) return [`No relation can show: the ${name}, or the times, are all the same.`];
    const scant = count < STEADY_A_TIER * this.tierCount;
    if (power !== undefined) {
      return [
        `Times rise with ${name}: at one size, twice the ${name} take ${(2 ** power).toFixed(1)} times as long.`,
        ...(correlation < WEAK_CORRELATION ? ['The relation is weak, so times will overlap much between tiers.'] : []),
        ...(scant ? [`With only ${puzzles}, more times may well move the cut-offs.`] : []),
      ];
    }
    if (pValue < RARE_CHANCE) return [`No relation that tiers can use: puzzles with more ${name} took less time.`];
    const visible = (RARE_DEVIATIONS / Math.sqrt(count - 1)).toFixed(2);
    return [
      `No relation between ${name} and times shows: chance alone often gives a correlation like this.`,
      `${scant ? 'These data are too few to rule one out: with' : 'With'} ${puzzles}, it would have to reach about ${visible}.`,
    ];
  }

  private betterMeasure(): string[] {
    // A larger opening should take less time.
    const strength = ({ measure, correlation = 0 }: Prediction<MeasureName>): number =>
      (measure === 'opening' ? -1 : 1) * correlation;
    const [best] = [...this.predictions, this.work].sort((a, b) => strength(b) - strength(a));
    const clear =
      (best.pValue ?? 1) < RARE_CHANCE && strength(best) >= Math.max(0, this.found.rho ?? 0) + CLEARLY_BETTER;
    return clear ? [`The measure ${best.measure} follows these times better: try --by ${best.measure}.`] : [];
  }

  private outliers(tiers: Tiers): Outlier[] {
    return surprisesIn(this.bands, tiers)
      .slice(0, OUTLIERS_LISTED)
      .map(({ puzzle, tier, ratio, playedLike }) => {
        const { id, title, date, size, passes, by, score, plays, seconds, solution, hues } = puzzle;
        return {
          ...{ id, title, date, size, passes, tier, plays, seconds, ratio, solution, hues },
          ...(by !== 'passes' && { score }),
          playedLike: this.verdict === 'related' ? playedLike : undefined,
        };
      });
  }
}

function timedGroup(band: Band<Evened<Played>>, tiers: Tiers): TimedGroup {
  const times = byTier(band.members, tiers).map((timed) => (timed.length === 0 ? undefined : medianTime(timed)));
  return {
    ...sizeGroup(band),
    points: band.members.map((puzzle) => ({
      passes: heldInTier(scoreAt(band.size, puzzle), puzzle, band.size, tiers, DOT_MARGIN),
      seconds: puzzle.evenSeconds,
      tier: tierOf(puzzle.score, puzzle.size, tiers),
    })),
    tiers: tierSpans(band, tiers).map((span, index) => ({ ...span, seconds: times[index] })),
  };
}
