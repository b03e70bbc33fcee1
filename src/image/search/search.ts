import { scoreText } from '../../core/difficulty/scales.js';
import { passRange, scaleOf, type Tiers, tiersOfKind } from '../../core/difficulty/tiers.js';
import { cellsAllowed } from '../../core/forge/change-budget.js';
import { forge, type Goal, type Proven, type Refused } from '../../core/forge/forge.js';
import { repairQuickly } from '../../core/forge/repair.js';
import { type AnyPicture, countDifferences, usesSeveralColours } from '../../core/puzzle/picture.js';
import { seededRandom } from '../../support/random.js';
import type { Candidate } from '../mono/candidates.js';
import { filledBounds } from '../mono/cut.js';
import { patchesOf } from '../patches.js';
import type { ConvertPlan } from './plan.js';

/** A candidate made into a puzzle. */
export interface Finished extends Proven<AnyPicture> {
  readonly candidate: Candidate;
  /** The candidate's merit and fidelity, less what the changes cost. */
  readonly merit: number;
  readonly fidelity: number;
  /** The pieces that repair added, which count for less where there were many. */
  readonly breaks: number;
}

/** What the search needs of a run's plan. */
type Demands = Pick<ConvertPlan, 'tiers' | 'wantedTiers' | 'maxChanges'>;

export type Outcome = Finished | Pick<Refused, 'reason' | 'message'>;

/** Merit lost by changing every cell. One cell in a hundred costs about as much as a slightly worse threshold. */
const COST_OF_CHANGES = 6;
/** Merit lost where repair splits a picture that was in one piece. */
const COST_OF_BREAK = 0.08;
/** Repair is the slow part, so each inking gets only so many. After that its candidates must be no-guess as they are. */
const MOST_REPAIRS = 4;
/** Candidates this near the best in merit count as faithful, when a tier is wanted. */
const FAITHFUL_WITHIN = 0.13;
const MOST_STRAYS = 2;
const MOST_VARIANTS = 30;
const MOST_STEERED = 6;
const STEERING_TRIES = 400;

/** The best puzzle that some candidates give, which come best first. `photo` says that they have cells to spare. */
export function search(candidates: readonly Candidate[], plan: Demands, photo: boolean): Outcome {
  const quick = photo ? bestOfAnyTier(candidates, plan, true) : undefined;
  // Quick repair may strew cells over an empty background, where careful repair finds one or two that do.
  const isClean = quick !== undefined && !('reason' in quick) && quick.breaks <= MOST_STRAYS;
  const best = isClean ? quick : betterOf(bestOfAnyTier(candidates, plan, false), quick);
  if ('reason' in best || plan.wantedTiers.length === 0) return best;
  const faithful = candidates.filter(({ merit }) => merit >= best.merit - FAITHFUL_WITHIN);
  return bestInTier(best, faithful.slice(0, MOST_VARIANTS), plan);
}

function betterOf(first: Outcome, other: Outcome | undefined): Outcome {
  if (other === undefined || 'reason' in other) return first;
  return 'reason' in first || other.merit > first.merit ? other : first;
}

/** Changes only lower a merit, so the search ends at the first candidate that could not win even unchanged. */
function bestOfAnyTier(candidates: readonly Candidate[], plan: Demands, quickly: boolean): Outcome {
  const repairs = new Map<string, number>();
  let best: Finished | undefined;
  let refusal: Refused | undefined;
  for (const candidate of candidates) {
    const lead = candidate.merit - (best?.merit ?? Number.NEGATIVE_INFINITY);
    if (lead <= 0) break;
    const inking = `${candidate.method} ${candidate.inking}`;
    const tried = repairs.get(inking) ?? 0;
    repairs.set(inking, tried + 1);
    const worthwhile = tried < MOST_REPAIRS ? Math.floor((lead * candidate.picture.cells.length) / COST_OF_CHANGES) : 0;
    const maxChanges = Math.min(worthwhile, cellsAllowed(plan.maxChanges, candidate.picture));
    const mended = quickly ? repairQuickly(candidate, maxChanges) : undefined;
    const result = attempt(candidate, plan, { maxChanges: quickly ? 0 : maxChanges }, mended);
    if ('reason' in result) refusal ??= result;
    else if (best === undefined || result.merit > best.merit) best = result;
  }
  return best ?? refusal ?? { reason: 'blank', message: 'the picture is blank' };
}

/** First looks for a faithful variant that is in a wanted tier already, and only then spends cells on steering. */
function bestInTier(first: Finished, variants: readonly Candidate[], plan: Demands): Outcome {
  const { wantedTiers, tiers } = plan;
  const tiersFor = ({ picture }: Finished): Tiers => tiersOfKind(tiers, usesSeveralColours(picture));
  const gapTo = (tier: string, made: Finished): number => {
    const { least, most } = passRange(tier, made.picture, tiersFor(made));
    const score = scaleOf(tiersFor(made)).score(made.difficulty);
    return Math.max(0, least - score, score - most);
  };
  // A tier asks more than a score, such as a picture that is not symmetric, so forge checks even one that is in it.
  const steered = (start: Finished, tier: string): Finished | Refused => {
    const from = gapTo(tier, start) === 0 ? start.picture : undefined;
    return attempt(start.candidate, plan, { tier, steeringTries: STEERING_TRIES }, from);
  };
  const asItIs = wantedTiers.includes(first.difficulty.tier) ? steered(first, first.difficulty.tier) : undefined;
  if (asItIs !== undefined && !('reason' in asItIs)) return asItIs;
  const mended = [first, ...variants.filter((each) => each !== first.candidate).map((each) => attempt(each, plan))];
  const routes = mended
    .flatMap((start) =>
      'reason' in start ? [] : wantedTiers.map((tier) => ({ start, tier, gap: gapTo(tier, start) })),
    )
    .sort((a, b) => a.gap - b.gap || b.start.merit - a.start.merit);
  const ready = routes.filter(({ gap }) => gap === 0).length;
  let nearest = { gap: routes[0].gap, reached: routes[0].start.difficulty };
  let misfit: Refused | undefined;
  for (const { start, tier } of routes.slice(0, ready + MOST_STEERED)) {
    const result = steered(start, tier);
    if (!('reason' in result)) return result;
    if (result.reached === undefined) continue;
    if (result.reason !== 'wrong-tier') misfit = result;
    const left = gapTo(tier, { ...start, difficulty: result.reached });
    if (left < nearest.gap) nearest = { gap: left, reached: result.reached };
  }
  const scale = scaleOf(tiersFor(first));
  const reached = `the picture reached ${nearest.reached.tier} (${scoreText(scale.score(nearest.reached), scale)})`;
  if (misfit !== undefined) return { reason: misfit.reason, message: `${reached}, but ${misfit.message}` };
  return {
    reason: 'wrong-tier',
    message: `${reached}, not ${wantedTiers.join(' or ')}; try another --size or a larger --max-changes`,
  };
}

/** Forges a candidate, starting from `mended` where some repair is done already. */
function attempt(
  candidate: Candidate,
  { tiers, maxChanges: budget }: Demands,
  goal: Partial<Goal> = {},
  mended = candidate.picture,
): Finished | Refused {
  const maxChanges = cellsAllowed(budget, candidate.picture) - countDifferences(mended, candidate.picture);
  // The seed is fixed, so that an image gives the same puzzle under any name and in any company.
  const forged = forge({ ...candidate, picture: mended }, { tiers, maxChanges, ...goal }, seededRandom('convert'));
  if (!forged.kept) return forged;
  const { picture, difficulty } = forged;
  const changedCells = countDifferences(picture, candidate.picture);
  const { width, height } = filledBounds(picture);
  const drawn = filledBounds(candidate.picture);
  if (width < drawn.width || height < drawn.height) {
    return { reason: 'unrepairable', message: 'the picture can only be mended by emptying its edge' };
  }
  const changed = changedCells / picture.cells.length;
  const pieces = (of: AnyPicture): number => patchesOf(of, (cell) => of.cells[cell] !== 0).length;
  const drawnPieces = pieces(candidate.picture);
  const breaks = changedCells === 0 ? 0 : Math.max(0, pieces(picture) - drawnPieces) / Math.sqrt(drawnPieces);
  const fidelity = candidate.fidelity * (1 - changed) ** 2;
  const merit = candidate.merit - COST_OF_CHANGES * changed - COST_OF_BREAK * breaks;
  return { candidate, picture, difficulty, changedCells, fidelity, merit, breaks };
}
