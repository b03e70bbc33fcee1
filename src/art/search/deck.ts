import { seededRandom } from '../../support/random.js';
import { SUBJECTS } from '../catalogue.js';
import type { Subject } from '../subject.js';
import { NOISE_STYLE, namesSubjects, suits } from './choice.js';
import type { Order } from './order.js';

/** The ids of the subjects that one puzzle tries in turn, until one reaches its tier. */
export type Hand = readonly string[];

/** Stands in a hand for a picture with no subject: noise, or a pattern on a tiny grid. */
export const NO_SUBJECT = '';

/** Below this side a subject has only a few pictures, and may not reach every tier. */
const LEAST_ROOMY_SIDE = 10;
/** Few subjects reach the top tier on a small grid, so a hand needs many spares. */
export const CARDS_A_LONG_HAND = 48;
/** A repeated picture is drawn again this often before the next subject takes over. */
export const REDRAWS_A_SUBJECT = 4;
const REDRAWS_BEFORE_PATTERNS = 12;
/** After so many turns each, the subjects of a tiny grid have little but repeats to give. */
const ROUNDS_BEFORE_PATTERNS = 20;

/** Every subject, in an order that the seed decides. Weight brings one nearer the top. */
export function shuffledSubjects(seed: string): Subject[] {
  const random = seededRandom(seed, 'deck');
  return SUBJECTS.map((subject) => ({ subject, place: random() / subject.weight }))
    .sort((a, b) => a.place - b.place)
    .map(({ subject }) => subject);
}

/**
 * The card whose turn it is, then spares from half way round the deck, a quarter, three quarters, an eighth and so on.
 * So a spare is as far as can be from its own turn, and from its turns as a spare.
 */
export function cardsAt(deck: readonly Subject[], turn: number, count: number): Subject[] {
  const cards = new Set<Subject>();
  for (let card = 0; cards.size < Math.min(count, deck.length); card++) {
    const place = (turn + Math.floor(deck.length * bitsReversed(card))) % deck.length;
    cards.add(deck[place < 0 ? place + deck.length : place]);
  }
  return [...cards];
}

/** 0, 1/2, 1/4, 3/4, 1/8, … */
function bitsReversed(number: number): number {
  return number === 0 ? 0 : ((number % 2) + bitsReversed(number >> 1)) / 2;
}

/** What a puzzle tries once this many of its pictures were repeats. */
export function handForRedraw(order: Order, hand: Hand, redraw: number): Hand {
  const first = Math.floor(redraw / REDRAWS_A_SUBJECT) % Math.max(1, hand.length);
  const cards = [...hand.slice(first), ...hand.slice(0, first)];
  if (hand.length > 0 && !takesPatterns(order)) return cards;
  return redraw < REDRAWS_BEFORE_PATTERNS ? [...cards, NO_SUBJECT] : [NO_SUBJECT];
}

function takesPatterns(order: Order): boolean {
  return Math.min(order.size.width, order.size.height) < LEAST_ROOMY_SIDE && !namesSubjects(order);
}

/** A run's subjects, dealt by the puzzle's number alone, so that threads and shards agree without a word. */
export class Deck {
  private readonly subjects: readonly Subject[];

  constructor(
    private readonly order: Order,
    seed: string,
  ) {
    this.subjects = order.style === NOISE_STYLE ? [] : shuffledSubjects(seed).filter((each) => suits(order, each));
  }

  /** Whether every subject has had a turn before this one. */
  hasGoneRound(index: number): boolean {
    return this.subjects.length > 0 && index >= this.subjects.length;
  }

  handAt(index: number, redraw: number): Hand {
    const { order, subjects } = this;
    if (subjects.length === 0) return [NO_SUBJECT];
    const spent = takesPatterns(order) && index >= ROUNDS_BEFORE_PATTERNS * subjects.length;
    const hand = spent ? [] : cardsAt(subjects, index, CARDS_A_LONG_HAND).map(({ id }) => id);
    return handForRedraw(order, hand, redraw);
  }
}
