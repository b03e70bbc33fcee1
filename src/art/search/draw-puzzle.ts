import { sizeScale } from '../../core/difficulty/scales.js';
import { isUpperTier, type PassRange, passRange, scaleOf } from '../../core/difficulty/tiers.js';
import { cellsAllowed, DEFAULT_PERCENT } from '../../core/forge/change-budget.js';
import { forge, type Goal } from '../../core/forge/forge.js';
import { DEAREST_PLAIN_CELL, type Draft } from '../../core/puzzle/draft.js';
import { type AnyPicture, countByColour } from '../../core/puzzle/picture.js';
import { type Size, sideOf } from '../../core/puzzle/size.js';
import { sharedBoard } from '../../core/solver/solve-lines.js';
import { pick, type Random } from '../../support/random.js';
import { drawBlob } from '../blob.js';
import { SUBJECTS } from '../catalogue.js';
import { drawSubject } from '../draw.js';
import { drawPattern } from '../pattern.js';
import { DEFAULT_STYLE } from '../styles.js';
import type { Subject } from '../subject.js';
import { NOISE_STYLE, subjectWithId, suits } from './choice.js';
import type { Hand } from './deck.js';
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

const MOST_DRAFTS = 4000;
/** A picture with this share of the score wanted shows that the tier is within reach, so the search goes on longer. */
const NEAR = 0.8;
const PATIENCE_WHEN_NEAR = 8;
/** A subject keeps its turn for a while, or hard tiers would go to whichever subject gets there soonest. */
const DRAFTS_A_TURN = 40;
/** Where colours are allowed, the first drafts of a turn count only if they show this many. */
const COLOURFUL = 3;
const DRAFTS_HELD_TO_COLOURFUL = 12;
const SHARE_AIMED = 0.36;
/** One turn, so that aiming never costs a puzzle its subject. */
const DRAFTS_AIMED = DRAFTS_A_TURN;
/** Beyond this, drafts are too slow to be choosy about, and steering too slow to do unasked. */
const LARGEST_QUICK_SIDE = 40;
/** On such a grid one subject could use up the whole search, so its turn ends with its share. */
const LEAST_TURNS = 4;
/** Solving a large picture again after a flip is this much quicker than drawing and solving a new one. */
const SOLVES_A_LARGE_DRAFT = 16;
const MOST_UNDECIDED_SHARE = 0.4;
/** The style that patterns are filed under, unless one was asked for. */
const PATTERN_STYLE = 'ornament';
/** Another variant costs the picture nothing and a flip does, so flips are allowed bit by bit as variants fail. */
const DRAFTS_TO_FULL_LEEWAY = 24;
/** The share of the change budget that the first variant gets. */
const FIRST_SHARE = 0.2;
const MOST_STEERING_TRIES = 60;
/** In passes for each unit of size. A variant that is further from the tier is quicker replaced than steered. */
const FARTHEST_STEERED = 0.45;
/** Most drafts fall short of an upper tier, so those are drawn with this much more intricacy. */
const UPPER_TIER_LEAN = 0.1;

/** Draws variants of the hand's subjects until one can be made a no-guess puzzle of the order's tier. The search is bounded. */
export function drawPuzzle(order: Order, hand: Hand, random: Random): Drawn {
  const tier = tierToAimAt(order, random);
  const aimed = tier === undefined ? undefined : search({ ...order, tier }, hand, random, DRAFTS_AIMED);
  return aimed?.found ? aimed : search(order, hand, random, MOST_DRAFTS);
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

function search(order: Order, hand: Hand, random: Random, mostDrafts: number): Drawn {
  const mostSolves = solvesAllowed(order.size);
  const isLarge = sideOf(order.size) > LARGEST_QUICK_SIDE;
  let least = Number.POSITIVE_INFINITY;
  let most = 0;
  let objection: string | undefined;
  let patience = 1;
  let turn = { number: 0, drafts: 0, solves: 0 };
  for (let drafts = 0, solves = 0; drafts < mostDrafts && solves < mostSolves * patience; drafts++) {
    const isSpent = isLarge && solves - turn.solves > mostSolves / LEAST_TURNS;
    if (isSpent || drafts - turn.drafts === DRAFTS_A_TURN) turn = { number: turn.number + 1, drafts, solves };
    const subject = subjectWithId(hand[turn.number % hand.length]);
    const draft = draftOf(subject, order, random);
    // Once every subject has had a turn, none is drawn with care again.
    const tried = turn.number < hand.length ? drafts - turn.drafts : drafts;
    if (tried < DRAFTS_HELD_TO_COLOURFUL && coloursIn(draft.picture) < Math.min(COLOURFUL, order.colours)) continue;
    const leeway = Math.min(1, Math.max(tried / DRAFTS_TO_FULL_LEEWAY, (2 * solves) / mostSolves));
    if (tried < DRAFTS_A_TURN && isFarFromSolved(draft.picture, order)) continue;
    const forged = forge(draft, goalFor(order, leeway), random);
    if (forged.kept) {
      const style = subject?.style ?? (order.style === DEFAULT_STYLE ? PATTERN_STYLE : order.style);
      return new Found(forged, draft, style, subject?.id);
    }
    solves += forged.solves + (isLarge ? SOLVES_A_LARGE_DRAFT : 1);
    if (forged.reached === undefined) continue;
    if (forged.reason !== 'wrong-tier') {
      objection = forged.message;
      continue;
    }
    const score = scaleOf(tiersOfOrder(order)).score(forged.reached);
    least = Math.min(least, score);
    most = Math.max(most, score);
    if (!isLarge && isNear(order, score)) patience = PATIENCE_WHEN_NEAR;
  }
  return { found: false, reached: least <= most ? { least, most } : undefined, objection };
}

function draftOf(subject: Subject | undefined, order: Order, random: Random): Draft<AnyPicture> {
  const { size, style, colours } = order;
  const commission = { size, random, intricacy: intricacyFor(order, random), colours };
  if (subject === undefined) return (style === NOISE_STYLE ? drawBlob : drawPattern)(commission);
  // A square grid has no room for company.
  const company = size.width === size.height ? [] : SUBJECTS.filter((other) => suits(order, other));
  return drawSubject(subject, commission, company);
}

/** Such a picture is quicker replaced than repaired, unless the grid is so large that nearly all are like it. */
function isFarFromSolved(picture: AnyPicture, { tier, style, size }: Order): boolean {
  if (tier === undefined || style === NOISE_STYLE || sideOf(size) > LARGEST_QUICK_SIDE) return false;
  const board = sharedBoard(picture);
  board.loadPicture(picture);
  return !board.solveAfresh() && board.undecided > MOST_UNDECIDED_SHARE * picture.cells.length;
}

function coloursIn(picture: AnyPicture): number {
  return picture.palette === undefined ? 1 : countByColour(picture).slice(1).filter(Boolean).length;
}

/** What one puzzle may take: about a second's worth up to 30×30, a few at 100×100 and half a minute's at 200×200. */
function solvesAllowed(size: Size): number {
  const side = sideOf(size);
  return Math.max(1.5e7 / side ** 2, 8e5 / side, 80 * side);
}

function isNear(order: Order, score: number): boolean {
  const { least, most } = passRange(order.tier ?? order.tiers[0].name, order.size, tiersOfOrder(order));
  return score >= least * NEAR && score <= most / NEAR;
}

function goalFor(order: Order, leeway: number): Goal {
  const { tiers, tier } = order;
  const noise = order.style === NOISE_STYLE;
  const share = noise ? 1 : Math.max(FIRST_SHARE, leeway);
  const maxChanges = Math.ceil(share * changesAllowed(order));
  const steeringTries = Math.floor((noise ? 1 : leeway) * MOST_STEERING_TRIES);
  const steeringReach = noise ? undefined : leeway * FARTHEST_STEERED * sizeScale(sideOf(order.size));
  const dearestFlip = leeway < 1 ? DEAREST_PLAIN_CELL : undefined;
  return { tiers, tier, maxChanges, dearestFlip, steeringTries, steeringReach, noise, redrawable: true };
}

function changesAllowed({ size, maxChanges, tier, style }: Order): number {
  if (maxChanges !== undefined) return cellsAllowed(maxChanges, size);
  const cells = size.width * size.height;
  if (style === NOISE_STYLE) return cells;
  // A steered picture never changes by more than the default share, so that one is rounded down.
  return (tier === undefined ? Math.ceil : Math.floor)((DEFAULT_PERCENT * cells) / 100);
}

/** A tier needs as much intricacy in colour as in black and white, though it takes fewer passes there. */
function intricacyFor({ size, tier, tiers, varied }: Order, random: Random): number {
  if (varied) return random();
  if (tier === undefined) return random() * 0.7;
  const wanted = passRange(tier, size, tiers).least / scaleOf(tiers).unit(sideOf(size));
  const lean = isUpperTier(tier, tiers) ? UPPER_TIER_LEAN : 0;
  return Math.min(1, Math.max(0, wanted + lean + (random() - 0.4) * 0.5));
}
