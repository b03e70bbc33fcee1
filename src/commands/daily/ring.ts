import { suits } from '../../art/search/choice.js';
import { cardsAt } from '../../art/search/deck.js';
import type { Subject } from '../../art/subject.js';
import { isUpperTier, type Tiers } from '../../core/difficulty/tiers.js';
import { sideOf } from '../../core/puzzle/size.js';
import { type Random, shuffled } from '../../support/random.js';
import { GAP_DAYS } from './gap.js';
import { includes } from './period.js';
import type { WantedSlot } from './schedule.js';

/** A pile's Sunday and its next Monday are six days nearer than its weeks are. */
const PILES = Math.floor((GAP_DAYS + 6) / 7) + 1;
/** Piles are only roughly even, so a slot needs this many subjects to spare if it is to find one in each. */
const MARGIN = PILES / 2;
/** The laps that lie within a year of one another, and within two. */
const [YEAR, TWO_YEARS] = [365, 730].map((days) => Math.floor(days / (7 * PILES)));
/** Then the deal starts again, so no date is far from its start. It is about 93 years. */
const LAPS = 256;
export const CARDS_A_HAND = 3;

/** One of the week's puzzles, and the subjects that it may have in any season. */
interface Player {
  readonly slot: WantedSlot;
  readonly suiting: ReadonlySet<Subject>;
  readonly isHard: boolean;
}

type Hands = ReadonlyMap<WantedSlot, Subject[]>;

interface Pile {
  /** Those that have waited longest come first. */
  queue: Subject[];
  /** The hands of each lap that has been dealt so far. */
  readonly laps: Hands[];
}

/**
 * The subjects lie in a ring of piles, and the weeks take the piles in turn. A week deals its pile among its puzzles, so
 * no two puzzles within the gap hold the same card, whichever card turns out to reach its tier.
 *
 * A narrow slot, which too few subjects suit, stays out of the ring and goes through a share of its own.
 */
export class Ring {
  /** The pickiest first. */
  private readonly players: readonly Player[];
  private readonly largest: WantedSlot | undefined;
  private readonly piles: readonly Pile[];
  private readonly shares: Hands;

  constructor(deck: readonly Subject[], slots: readonly WantedSlot[], tiers: Tiers, random: Random) {
    const all = slots
      .map((slot) => ({
        slot,
        suiting: new Set(deck.filter((subject) => suits(slot, subject) && isDue(slot, subject))),
        isHard: slot.tier !== undefined && isUpperTier(slot.tier, tiers),
      }))
      .sort((a, b) => a.suiting.size - b.suiting.size);
    this.players = wideAmong(all);
    this.largest = slots.toSorted((a, b) => sideOf(b.size) - sideOf(a.size))[0];
    const narrow = all.filter((player) => !this.players.some(({ slot }) => slot === player.slot));
    const takersOf = (subject: Subject): Player[] => narrow.filter(({ suiting }) => suiting.has(subject));
    // Each subject goes to the smallest share that it suits, and those that suit fewest go first.
    this.shares = new Map(narrow.map(({ slot }) => [slot, []]));
    for (const subject of deck.toSorted((a, b) => takersOf(a).length - takersOf(b).length)) {
      const shares = takersOf(subject).map(({ slot }) => this.shares.get(slot) ?? []);
      shares.sort((a, b) => a.length - b.length)[0]?.push(subject);
    }
    this.piles = evenPiles(deck, this.players, random).map((queue) => ({ queue, laps: [] }));
  }

  /** The cards of one of the week's own slots. The others may have left it none this week, or undefined: none ever. */
  hand(slot: WantedSlot, week: number): Subject[] | undefined {
    const share = this.shares.get(slot);
    if (share !== undefined) return share.length > 0 ? cardsAt(share, week, CARDS_A_HAND) : undefined;
    const turn = week - Math.floor(week / (PILES * LAPS)) * PILES * LAPS;
    const [pile, lap] = [this.piles[turn % PILES], Math.floor(turn / PILES)];
    while (pile.laps.length <= lap) this.dealLap(pile);
    return pile.laps[lap].get(slot) ?? [];
  }

  /** Round by round, each slot takes the freshest card that suits it. Those that lead a hand then go to the back. */
  private dealLap(pile: Pile): void {
    const { queue, laps } = pile;
    const hands: Hands = new Map(this.players.map(({ slot }) => [slot, []]));
    const left = new Set(queue);
    const led = laps.slice(-YEAR).flatMap(leadsOf);
    const deal = ({ slot, suiting, isHard }: Player): boolean => {
      const had = (card: number, since: number) => laps.slice(-since).map((lap) => lap.get(slot)?.[card]);
      // Worst first: a lead of this year, this slot's own lead, and the spare that it may have shown instead.
      // The largest puzzle is the one that players remember, so for it a repeat of its own is worst of all.
      const stale = [
        slot === this.largest ? had(0, TWO_YEARS) : [],
        led,
        had(0, TWO_YEARS),
        isHard ? had(1, YEAR) : [],
      ];
      let cards = [...left].filter((card) => suiting.has(card));
      for (const seen of stale) {
        const fresh = cards.filter((card) => !seen.includes(card));
        if (fresh.length > 0) cards = fresh;
      }
      hands.get(slot)?.push(...cards.slice(0, 1));
      return left.delete(cards[0]);
    };
    // Nearly any subject reaches the lower tiers, so those get one spare and the upper tiers share the rest.
    let hard = this.players.filter(({ isHard }) => isHard);
    for (const player of [...this.players, ...hard, ...this.players.filter(({ isHard }) => !isHard)]) deal(player);
    while (hard.length > 0) hard = hard.filter(deal);
    const leads = leadsOf(hands);
    pile.queue = [...queue.filter((card) => !leads.includes(card)), ...leads];
    laps.push(hands);
  }
}

/** Each subject joins the pile that has least for the slots that it suits, pickiest first. The seed settles ties. */
function evenPiles(deck: readonly Subject[], players: readonly Player[], random: Random): Subject[][] {
  const piles = Array.from({ length: PILES }, () => ({ cards: new Set<Subject>(), counts: players.map(() => 0) }));
  const pickiestOf = (subject: Subject): number => players.findIndex(({ suiting }) => suiting.has(subject));
  for (const subject of deck.toSorted((a, b) => pickiestOf(a) - pickiestOf(b))) {
    const suited = players.flatMap(({ suiting }, at) => (suiting.has(subject) ? at : []));
    const wealth = ({ counts }: (typeof piles)[number]): number =>
      suited.reduce((sum, at) => sum + counts[at] / players[at].suiting.size ** 2, 0);
    const poorest = shuffled(random, piles).reduce((best, pile) => (wealth(pile) < wealth(best) ? pile : best));
    poorest.cards.add(subject);
    for (const at of suited) poorest.counts[at]++;
  }
  return piles.map(({ cards }) => deck.filter((subject) => cards.has(subject)));
}

function leadsOf(hands: Hands): Subject[] {
  return [...hands.values()].flatMap((hand) => hand.slice(0, 1));
}

/** The slots that stay in the ring. Narrow ones take their subjects out with them, which may leave others narrow. */
function wideAmong(players: readonly Player[]): readonly Player[] {
  const narrow = players.filter((player) => isNarrow(player, players));
  if (narrow.length === 0) return players;
  const gone = new Set(narrow.flatMap(({ suiting }) => [...suiting]));
  return wideAmong(
    players
      .filter((player) => !narrow.includes(player))
      .map((player) => ({ ...player, suiting: new Set([...player.suiting].filter((subject) => !gone.has(subject))) })),
  );
}

/** Each pile needs a card for this slot, and one for every other that has only these subjects to choose from. */
function isNarrow({ suiting }: Player, all: readonly Player[]): boolean {
  const isRival = (other: Player): boolean =>
    other.suiting.size > 0 && [...other.suiting].every((it) => suiting.has(it));
  let rivals = 0;
  return suiting.size === 0 || all.some((other) => isRival(other) && suiting.size < ++rivals * PILES + MARGIN);
}

/** Whether a subject may come on a date, or on every date where none is given. Naming one lifts its season. */
export function isDue(slot: WantedSlot, { id, season }: Subject, date?: string): boolean {
  return season === undefined || Boolean(slot.subject?.includes(id)) || (date !== undefined && includes(season, date));
}
