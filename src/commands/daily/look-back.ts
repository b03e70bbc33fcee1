import { NO_SUBJECT } from '../../art/search/deck.js';
import { isUpperTier } from '../../core/difficulty/tiers.js';
import { addDays, daysBetween } from '../../support/dates.js';
import { type Commission, kindOf } from './draw-task.js';
import type { ProvenPuzzle } from './prove-task.js';
import { remembered } from './remembered.js';

const WEEKS = 52;
/** Larger grids have too many pictures to meet one twice. */
const MOST_CELLS = 15 * 15;

interface Week {
  readonly commission: Commission;
  /** The repeat key of its puzzle once that is drawn, or null where there is none. */
  key?: number | null;
}

/**
 * Small grids repeat now and then, and a redraw that only the calendar called for would make a day depend on the range.
 * So a small puzzle also shuns what its weekday would have drawn in the year before, whether or not those days are made.
 */
export class LookBack {
  /** For each kind of puzzle, weekday and position, the first attempts of the last year by the number of the week. */
  private readonly years = new Map<string, Map<number, Week>>();

  constructor(private readonly draw: (commission: Commission) => Promise<ProvenPuzzle | null>) {}

  /** True where a commission's first attempt is also that of an earlier week, which `usualOn` commissions. */
  async echoes(commission: Commission, drawn: ProvenPuzzle, usualOn: (date: string) => Commission): Promise<boolean> {
    const { date, position, order, hand } = commission;
    const { size, tier, tiers } = order;
    // Upper tiers are slow to draw, and steering spreads their pictures.
    if (size.width * size.height > MOST_CELLS || (tier !== undefined && isUpperTier(tier, tiers))) return false;
    const day = daysBetween('0000-01-01', date);
    const now = Math.floor(day / 7);
    const name = `${day % 7} ${position} ${kindOf(order)}`;
    const weeks = remembered(this.years, name, () => new Map());
    const usual = usualOn(date);
    weeks.set(now, { commission: usual, key: `${usual.hand}` === `${hand}` ? drawn.repeatKey : undefined });
    weeks.delete(now - WEEKS - 1);
    for (let back = 1; back <= Math.min(WEEKS, now); back++) {
      const week = remembered(weeks, now - back, (): Week => ({ commission: usualOn(addDays(date, -7 * back)) }));
      if (!week.commission.hand.includes(drawn.puzzle.source.subject ?? NO_SUBJECT)) continue;
      if (week.key === undefined) week.key = (await this.draw(week.commission))?.repeatKey ?? null;
      // A kind that sometimes can't be drawn is too slow to follow further.
      if (week.key === null || week.key === drawn.repeatKey) return week.key !== null;
    }
    return false;
  }
}
