import type { Random } from '../../support/random.js';
import { counted } from '../../support/words.js';
import { measure } from '../difficulty/measures.js';
import { scoreText } from '../difficulty/scales.js';
import { type Misfit, TierFit } from '../difficulty/tier-fit.js';
import { gradeOf, isUpperTier, scaleOf, type Tiers, tiersOfKind } from '../difficulty/tiers.js';
import type { Draft } from '../puzzle/draft.js';
import { type AnyPicture, type Picture, usesSeveralColours } from '../puzzle/picture.js';
import type { AllMeasures, Difficulty } from '../puzzle/puzzle.js';
import { asymmetry } from '../puzzle/symmetry.js';
import { addsSpeck } from './blemish.js';
import { type Dullness, dullness } from './dullness.js';
import { repair } from './repair.js';
import { repairInBulk } from './repair-in-bulk.js';
import { steer } from './steer.js';
import { Workpiece } from './workpiece.js';

export interface Goal {
  readonly tiers: Tiers;
  /** The tier to steer to. Without one, any will do. */
  readonly tier?: string;
  /** The most cells that repair and steering may flip between them. */
  readonly maxChanges: number;
  /** The picture has no look to keep, so repair goes for speed rather than for the fewest flips. */
  readonly noise?: boolean;
  /** Repair leaves alone any cell that costs more than this. */
  readonly dearestFlip?: number;
  /** How many flips in a row steering may try in vain. */
  readonly steeringTries?: number;
  /** Steer only a picture that is within this many passes of the tier. */
  readonly steeringReach?: number;
  /** Another picture can be drawn, so refuse even a nearly symmetric one in an upper tier, asked for or not. */
  readonly redrawable?: boolean;
  /** Part of a larger picture, so it may be nearly full or nearly empty. */
  readonly tile?: boolean;
}

/** A picture that line logic has solved from an empty grid. */
export interface Proven<Kind extends AnyPicture = Picture> {
  readonly picture: Kind;
  readonly difficulty: Required<Difficulty>;
  readonly changedCells: number;
  /** Where it is known already, which spares the hash. */
  readonly id?: string;
}

export interface Refused {
  readonly reason: Dullness['reason'] | Misfit['reason'] | 'unrepairable' | 'wrong-tier' | 'symmetric';
  readonly message: string;
  /** What the picture came to, where it is no-guess. */
  readonly reached?: Required<Difficulty>;
}

/** `solves` counts the solver's runs, for callers that bound a search. */
export type Forged<Kind extends AnyPicture = Picture> = { readonly solves: number } & (
  | ({ readonly kept: true } & Proven<Kind>)
  | ({ readonly kept: false } & Refused)
);

const DEFAULT_STEERING_TRIES = 150;
/** With no more than this share of its cells off, a picture still gives half of itself away. */
const NEARLY_SYMMETRIC = 0.08;

/** Turns a draft into a proven picture of the wanted tier, or says why not. The draft is left as it is. */
export function forge<Kind extends AnyPicture>(draft: Draft<Kind>, goal: Goal, random: Random): Forged<Kind> {
  const dull = dullness(draft.picture, goal.tile);
  if (dull !== undefined) return { kept: false, solves: 0, ...dull };
  const piece = new Workpiece(draft, goal.dearestFlip);
  const { picture, board } = piece;
  const refuse = (refusal: Refused): Forged<Kind> => ({ kept: false, solves: piece.solves, ...refusal });

  if (!piece.solve()) {
    const { undecided } = board;
    if (!(goal.noise ? repairInBulk : repair)(piece, goal.maxChanges)) {
      return refuse({ reason: 'unrepairable', message: unrepairableMessage(undecided, goal.maxChanges) });
    }
  }
  if (goal.tier !== undefined) {
    const fit = new TierFit(goal.tier, picture, tiersOfKind(goal.tiers, usesSeveralColours(picture)));
    const away = Math.abs(fit.offset(board.steps));
    if (away <= (goal.steeringReach ?? away) && fit.gap(board.steps) > 0) {
      steer(piece, fit, goal.maxChanges, goal.steeringTries ?? DEFAULT_STEERING_TRIES, random);
    }
    if (!goal.noise && addsSpeck(piece)) {
      return refuse({ reason: 'unrepairable', message: 'the picture can only be mended by leaving a lone speck' });
    }
  }
  const dullNow = piece.changes > 0 ? dullness(picture, goal.tile) : undefined;
  if (dullNow !== undefined) return refuse(dullNow);

  const measures = measure(board.steps);
  // Changes may have taken away a colour's last cell, and left a black-and-white puzzle.
  const difficulty = graded(gradeOf(measures, picture, goal.tiers, usesSeveralColours(picture)), measures);
  const refusal = tierRefusal(piece, difficulty, goal);
  if (refusal !== undefined) return refuse(refusal);
  return { kept: true, solves: piece.solves, picture, difficulty, changedCells: piece.changes };
}

/** Spelt out, since a spread after another field takes V8's slow path. */
function graded(tier: string, measures: AllMeasures): Required<Difficulty> {
  const { passes, opening, steps, bottlenecks, deepSteps, effort, work } = measures;
  return { tier, passes, opening, steps, bottlenecks, deepSteps, effort, work };
}

function unrepairableMessage(undecided: number, maxChanges: number): string {
  const mending =
    maxChanges === 0 ? 'no changes are allowed' : `changing up to ${counted(maxChanges, 'cell')} did not mend that`;
  return `line logic leaves ${counted(undecided, 'cell')} undecided, and ${mending}`;
}

function tierRefusal(piece: Workpiece, reached: Required<Difficulty>, goal: Goal): Refused | undefined {
  const { draft, picture, board } = piece;
  const { tier } = reached;
  if (goal.tier !== undefined) {
    const tiers = tiersOfKind(goal.tiers, usesSeveralColours(picture));
    if (tier !== goal.tier) {
      const message = `the picture reached ${tier} (${scoreText(scaleOf(tiers).score(reached), scaleOf(tiers))}), not ${goal.tier}`;
      return { reason: 'wrong-tier', message, reached };
    }
    const misfit = new TierFit(tier, picture, tiers).misfit(board.steps);
    if (misfit !== undefined) return { ...misfit, reached };
  }
  // A player sees through a few flipped cells, so the draft's symmetry counts too.
  const matters = (goal.tier !== undefined || goal.redrawable) && isUpperTier(tier, goal.tiers);
  const tolerance = goal.redrawable ? NEARLY_SYMMETRIC : 0;
  if (matters && Math.min(asymmetry(draft.picture), asymmetry(picture)) <= tolerance) {
    const message = `the picture is mirror-symmetric, which gives half of it away, so it would not play as ${tier}`;
    return { reason: 'symmetric', message, reached };
  }
  return undefined;
}
