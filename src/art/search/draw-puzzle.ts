import { sizeScale } from '../../core/difficulty/scales.js';
import { isUpperTier, type PassRange, passRange, scaleOf } from '../../core/difficulty/tiers.js';
import { cellsAllowed, DEFAULT_PERCENT } from '../../core/forge/change-budget.js';
import { forge, type Goal, type Refused } from '../../core/forge/forge.js';
import { DEAREST_PLAIN_CELL, type Draft } from '../../core/puzzle/draft.js';
import { type AnyPicture, countByColour } from '../../core/puzzle/picture.js';
import { type Size, sideOf } from '../../core/puzzle/size.js';
import { pick, type Random } from '../../support/random.js';
import { drawBlob } from '../blob.js';
import { SUBJECTS } from '../catalogue.js';
import { drawSubject } from '../draw.js';
import { drawPattern } from '../pattern.js';
import { DEFAULT_STYLE } from '../styles.js';
import type { Subject } from '../subject.js';
import { COST_OF_CHIP } from '../toolkit/flip-costs.js';
import { NOISE_STYLE, subjectWithId, suits } from './choice.js';
import { type Hand, NO_SUBJECT } from './deck.js';
import { Found } from './found.js';
import { type Order, tiersOfOrder } from './order.js';

/** How near a search came. */
export interface Shortfall {
  /** The scores of the no-guess pictures that missed the tier, if there were any. */
  readonly reached?: PassRange;
  /** Why the last picture that did reach it was refused. */
  readonly objection?: string;
}

export type Drawn = Found | ({ readonly found: false } & Shortfall);

/** A subject keeps its turn for a while, or hard tiers would go to whichever subject gets there soonest. */
const DRAFTS_A_TURN = 60;
const CAREFUL_TURNS = 16;
const MOST_TURNS = 100;
/** Another drawing costs the picture nothing and a flip does, so a turn's first drafts are taken only as they are. */
const DRAFTS_UNTOUCHED = 12;
/** After those, a few steps of slanted edges may move by a cell: this share of the grid, so none of 10×10. */
const SHARE_TOUCHED = 0.009;
const STEERING_TRIES = 30;
/** In passes for each unit of size. A drawing that is further from the tier is quicker replaced than steered. */
const FARTHEST_STEERED = 0.3;
/** How far intricacy moves after a draft that was too easy, or too hard. */
const INTRICACY_STEP = 0.08;
const INTRICACY_LUCK = 0.3;
/** The least intricacy, for a subject that stalls however plainly it is drawn. */
const BOLDEST = -1;
/** Where any tier will do. */
const MOST_INTRICACY_UNASKED = 0.7;
/** A picture with this share of the score wanted shows that the tier is within reach, so the search goes on longer. */
const NEAR = 0.8;
const PATIENCE_WHEN_NEAR = 8;
/** Where colours are allowed, the untouched drafts count only if they show this many. */
const COLOURFUL = 3;
const SHARE_AIMED = 0.45;
/** Beyond this, drafts are too slow to be choosy about, and steering too slow to do unasked. */
const LARGEST_QUICK_SIDE = 40;
/** On such a grid one subject could use up the whole search, so its turn ends with its share. */
const LEAST_TURNS = 4;
/** Solving a picture again after a flip is this much quicker than drawing and solving a new one. */
const SOLVES_A_DRAFT = 8;
const VARIANTS_FOR_WORK = 8;
const NEAR_ENOUGH_WORK = 0.05;
/** The style that patterns are filed under, unless one was asked for. */
const PATTERN_STYLE = 'ornament';

/** Draws variants of the hand's subjects until one is a no-guess puzzle of the order's tier. The search is bounded. */
export function drawPuzzle(order: Order, hand: Hand, random: Random, turns = MOST_TURNS): Drawn {
  const tier = tierToAimAt(order, random);
  // One turn, so that aiming never costs a puzzle its subject.
  const aimed = tier === undefined ? undefined : new Search({ ...order, tier }, random).turn(hand[0]);
  return aimed ?? new Search(order, random).through(hand, turns);
}

/** As `drawPuzzle`, and then the same subject again, for the variant whose work is nearest to `work`. */
export function drawWithWork(order: Order, hand: Hand, random: Random, work: number): Drawn {
  let best = drawPuzzle(order, hand, random);
  const miss = ({ proven }: Found): number => Math.abs(proven.difficulty.work / work - 1);
  for (let tried = 1; best.found && tried < VARIANTS_FOR_WORK && miss(best) > NEAR_ENOUGH_WORK; tried++) {
    const next = new Search(order, random).turn(best.source.subject ?? NO_SUBJECT);
    if (next !== undefined && miss(next) < miss(best)) best = next;
  }
  return best;
}

/** Only a tier, a tight budget or a large grid can keep a search going for long. */
export function isQuickToDraw({ tier, maxChanges, size }: Order): boolean {
  return tier === undefined && maxChanges === undefined && Math.max(size.width, size.height) <= LARGEST_QUICK_SIDE;
}

/** Left to themselves nearly all colour pictures are easy, so where any tier will do, some try for a harder one first. */
function tierToAimAt({ tier, tiers, colours, style, size }: Order, random: Random): string | undefined {
  if (tier !== undefined || colours === 1 || style === NOISE_STYLE || sideOf(size) > LARGEST_QUICK_SIDE)
    return undefined;
  return random() < SHARE_AIMED ? pick(random, tiers.slice(1))?.name : undefined;
}

export class Search {
  drafts = 0;
  stalls = 0;
  shortfall: Shortfall = {};
  private solves = 0;
  private mostSolves: number;
  private readonly wanted: PassRange | undefined;
  private readonly isLarge: boolean;

  constructor(
    private readonly order: Order,
    private readonly random: Random,
  ) {
    this.mostSolves = solvesAllowed(order.size);
    this.wanted = order.tier === undefined ? undefined : passRange(order.tier, order.size, tiersOfOrder(order));
    this.isLarge = sideOf(order.size) > LARGEST_QUICK_SIDE;
  }

  /** A subject that can't reach the tier well gives way to the next. Only once many turns have failed may more cells be flipped. */
  through(hand: Hand, turns = MOST_TURNS): Drawn {
    for (let turn = 0; turn < turns && this.solves < this.mostSolves; turn++) {
      const found = this.turn(
        hand[turn % hand.length],
        turn >= Math.max(CAREFUL_TURNS, hand.length) || 2 * this.solves > this.mostSolves,
      );
      if (found !== undefined) return found;
    }
    return { found: false, ...this.shortfall };
  }

  /** Draws one subject again and again, more intricate while it comes out too easy, and plainer while it stalls. */
  turn(id: string, isLastResort = false): Found | undefined {
    const { order, random, wanted } = this;
    const subject = subjectWithId(id);
    const end = this.solves + this.mostSolves / (this.isLarge ? LEAST_TURNS : 1);
    let intricacy = wanted ? intricacyFor(order) : random() * (order.varied ? 1 : MOST_INTRICACY_UNASKED);
    const within = (value: number): number => Math.min(1, Math.max(isLastResort ? BOLDEST : 0, value));
    for (let tried = 0; tried < DRAFTS_A_TURN && this.solves < end; tried++) {
      this.drafts++;
      const draft = draftOf(subject, order, random, within(intricacy + INTRICACY_LUCK * (random() - 0.5)));
      const isEarly = tried < DRAFTS_UNTOUCHED && !isLastResort;
      if (isEarly && coloursIn(draft.picture) < Math.min(COLOURFUL, order.colours)) continue;
      const forged = forge(draft, goalFor(order, isLastResort || !subject ? 'any' : isEarly ? 'none' : 'few'), random);
      if (forged.kept) {
        const style = subject?.style ?? (order.style === DEFAULT_STYLE ? PATTERN_STYLE : order.style);
        return new Found(forged, draft, style, subject?.id);
      }
      this.solves += forged.solves + SOLVES_A_DRAFT;
      intricacy = within(intricacy + (this.isTooEasy(forged) ? INTRICACY_STEP : -INTRICACY_STEP));
    }
    return undefined;
  }

  /** It also notes how near the draft came. */
  private isTooEasy({ reached, reason, message }: Refused): boolean {
    const { order, wanted, shortfall } = this;
    if (reached === undefined) this.stalls++;
    if (reached === undefined || wanted === undefined) return false;
    if (reason !== 'wrong-tier') {
      this.shortfall = { ...shortfall, objection: message };
      return reason !== 'too-deep';
    }
    const score = scaleOf(tiersOfOrder(order)).score(reached);
    const { least = score, most = score } = shortfall.reached ?? {};
    this.shortfall = { ...shortfall, reached: { least: Math.min(least, score), most: Math.max(most, score) } };
    const isNear = score >= wanted.least * NEAR && score <= wanted.most / NEAR;
    if (isNear && !this.isLarge) this.mostSolves = PATIENCE_WHEN_NEAR * solvesAllowed(order.size);
    return score < wanted.least;
  }
}

function draftOf(subject: Subject | undefined, order: Order, random: Random, intricacy: number): Draft<AnyPicture> {
  const { size, style, colours, tier, tiers } = order;
  // A subject gets this bold only where its usual proportions have failed.
  const varied = order.varied || intricacy < 0;
  const brief = { size, random, intricacy, colours, varied, strained: tier !== undefined && isUpperTier(tier, tiers) };
  if (subject === undefined) return (style === NOISE_STYLE ? drawBlob : drawPattern)(brief);
  // A square grid has no room for company.
  const company = size.width === size.height ? [] : SUBJECTS.filter((other) => suits(order, other));
  return drawSubject(subject, brief, company);
}

function coloursIn(picture: AnyPicture): number {
  return picture.palette === undefined ? 1 : countByColour(picture).slice(1).filter(Boolean).length;
}

/** What one puzzle may take: about a second's worth up to 30×30, a few at 100×100 and half a minute's at 200×200. */
function solvesAllowed(size: Size): number {
  const side = sideOf(size);
  return Math.max(1.5e7 / side ** 2, 8e5 / side, 80 * side);
}

function goalFor(order: Order, flips: 'none' | 'few' | 'any'): Goal {
  const { tiers, tier, size } = order;
  const allowed = changesAllowed(order);
  // Spreading one object into another would take a twentieth of a small blob's time.
  if (order.style === NOISE_STYLE)
    return { tiers, tier, redrawable: true, maxChanges: allowed, steeringTries: 2 * STEERING_TRIES, noise: true };
  const goal = { tiers, tier, redrawable: true, maxChanges: allowed };
  if (flips === 'none') return { ...goal, maxChanges: 0, steeringReach: 0 };
  const steered = { ...goal, steeringTries: STEERING_TRIES, steeringReach: FARTHEST_STEERED * sizeScale(sideOf(size)) };
  if (flips === 'any') return { ...steered, dearestFlip: COST_OF_CHIP };
  const maxChanges = Math.min(allowed, Math.floor(SHARE_TOUCHED * size.width * size.height));
  return { ...steered, maxChanges, dearestFlip: DEAREST_PLAIN_CELL };
}

function changesAllowed({ size, maxChanges, tier, style }: Order): number {
  if (maxChanges !== undefined) return cellsAllowed(maxChanges, size);
  const cells = size.width * size.height;
  if (style === NOISE_STYLE) return cells;
  // A steered picture never changes by more than the default share, so that one is rounded down.
  return (tier === undefined ? Math.ceil : Math.floor)((DEFAULT_PERCENT * cells) / 100);
}

/** Where a turn starts. A tier needs as much intricacy in colour as in black and white, though it takes fewer passes there. */
function intricacyFor({ size, tiers, tier = tiers[0].name }: Order): number {
  return Math.min(1, passRange(tier, size, tiers).least / scaleOf(tiers).unit(sideOf(size)));
}
