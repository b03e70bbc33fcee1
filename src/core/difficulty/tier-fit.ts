import { counted } from '../../support/words.js';
import { type Size, sideOf } from '../puzzle/size.js';
import type { StepLog } from '../solver/step-log.js';
import { countDeepSteps, measure } from './measures.js';
import { sizeScale } from './scales.js';
import { isUpperTier, type PassRange, passRange, scaleOf, type Tiers } from './tiers.js';

/** A puzzle is a mop-up where the first half of its passes decides this share of its cells. */
const MOP_UP_SHARE = 0.9;
/** An easy puzzle may have one deep step for this many cells. */
const CELLS_A_DEEP_STEP = 64;

/** How a puzzle in a tier's range can still fail to play like that tier. */
export interface Misfit {
  readonly reason: 'mop-up' | 'too-deep';
  readonly message: string;
}

/** What a tier that was asked for demands of a solve. `tiers` are those of the picture's kind. */
export class TierFit {
  private readonly range: PassRange;
  private readonly upper: boolean;
  private readonly mostDeepSteps: number;
  /** The passes that one point of score is worth. */
  private readonly passesAPoint: number;

  constructor(
    private readonly tier: string,
    size: Size,
    private readonly tiers: Tiers,
  ) {
    const cells = size.width * size.height;
    const easiest = tiers.length > 1 && tier === tiers[0].name;
    this.range = passRange(tier, size, tiers);
    this.upper = isUpperTier(tier, tiers);
    this.mostDeepSteps = easiest ? Math.max(1, Math.floor(cells / CELLS_A_DEEP_STEP)) : Number.POSITIVE_INFINITY;
    this.passesAPoint = sizeScale(sideOf(size)) / scaleOf(tiers).unit(sideOf(size));
  }

  /** How far the score is from the range, in passes' worth: negative below it, and positive above. */
  offset(steps: StepLog): number {
    const { least, most } = this.range;
    // Steering asks after every try, and passes need no more than the last step.
    const score = this.tiers[0].by === undefined ? steps.passes : scaleOf(this.tiers).score(measure(steps));
    return this.passesAPoint * (Math.min(0, score - least) + Math.max(0, score - most));
  }

  /** What steering lowers, and 0 where the puzzle fits. Scores move in jumps, so work that shifts the right way counts too. */
  gap(steps: StepLog): number {
    const offset = this.offset(steps);
    const flaw = this.upper ? this.earlyExcess(steps) : Math.max(0, this.deepExcess(steps));
    if (offset === 0 && flaw === 0) return 0;
    let passTotal = 0;
    for (let step = 0; step < steps.count; step++) passTotal += steps.pass[step] * steps.cells[step];
    const meanPass = passTotal / steps.gridCells;
    const wantsHarder = offset < 0 || (offset === 0 && this.upper);
    const drift = wantsHarder ? Math.max(0, this.range.least * this.passesAPoint - meanPass) : meanPass;
    return Math.abs(offset) + flaw + drift;
  }

  misfit(steps: StepLog): Misfit | undefined {
    if (this.upper && this.earlyExcess(steps) > 0) {
      const message = `nine tenths of it fall in the first half of its passes, so it would not play as ${this.tier}`;
      return { reason: 'mop-up', message };
    }
    if (this.deepExcess(steps) <= 0) return undefined;
    const deep = counted(countDeepSteps(steps), 'deep step');
    return {
      reason: 'too-deep',
      message: `it needs ${deep}, and ${this.tier} allows ${this.mostDeepSteps} at its size`,
    };
  }

  /** Above 0 for a mop-up, by more the more of it falls early. The middle pass counts as early. */
  private earlyExcess(steps: StepLog): number {
    const half = Math.ceil(steps.passes / 2);
    let early = 0;
    for (let step = 0; step < steps.count && steps.pass[step] <= half; step++) early += steps.cells[step];
    const share = early / steps.gridCells;
    return share < MOP_UP_SHARE ? 0 : 1 + (share - MOP_UP_SHARE) / (1 - MOP_UP_SHARE);
  }

  private deepExcess(steps: StepLog): number {
    return Number.isFinite(this.mostDeepSteps) ? countDeepSteps(steps) - this.mostDeepSteps : 0;
  }
}
