import { suits } from '../../art/search/choice.js';
import { CARDS_A_LONG_HAND, cardsAt, shuffledSubjects } from '../../art/search/deck.js';
import { SCALES } from '../../core/difficulty/scales.js';
import { groupBy } from '../../support/group-by.js';
import type { JobOptions } from '../../support/jobs/job.js';
import { levelOrder } from '../shared/progression.js';
import { drawRun, type SeedPlan } from './draw-run.js';
import type { Made } from './draw-task.js';

/** Every tenth level is a breather, and aims at this share of the work. */
const BREATHER = { every: 10, work: 0.6 };
/** The usual work of the easiest tier and of the hardest, in the scale's unit. */
const WORK = { easiest: 0.37, hardest: 0.94 };
/** Where any tier will do, the last level is this far from the easiest towards the hardest. */
const CLIMB_UNASKED = 0.4;
/** A subject that missed its tier waits behind the untried ones, but ahead of any that was shown. */
const WEAR_OF_A_TRY = 0.01;

/** As `drawRun`, a side and tier at a time. Which subjects wait depends on earlier levels, so a shard draws those too. */
export async function drawCampaign(plan: SeedPlan, job: JobOptions, keep: (made: Made) => void): Promise<string[]> {
  const { run, sides, count } = plan;
  const { tiers } = run.order;
  const rankOf = (tier: string): number => tiers.findIndex(({ name }) => name === tier) / Math.max(1, tiers.length - 1);
  const risingTiers = run.cycle.toSorted((a, b) => rankOf(a) - rankOf(b));
  const subjects = shuffledSubjects(run.seed).map((subject) => ({ ...subject, wear: 0 }));
  const orderAt = (side: number) => ({ ...run.order, size: { width: side, height: side } });
  // A side gets levels in proportion to the subjects that suit it.
  const ladder = sides.flatMap((side) => [side, ...subjects.filter((it) => suits(orderAt(side), it)).map(() => side)]);
  const levels = Array.from({ length: count }, (_, level) => ({
    level,
    side: ladder[Math.round((level * (ladder.length - 1)) / Math.max(1, count - 1))],
    tier: risingTiers.at(Math.floor((level * risingTiers.length) / count)),
    isBreather: (level + 1) % BREATHER.every === 0 && level < count - 1,
  }));
  const shortfalls: string[] = [];
  for (const stage of groupBy(levels, ({ side, tier }) => `${side} ${tier}`).values()) {
    const [{ level: first, side, tier }] = stage;
    if (first >= plan.end) break;
    const order = { ...orderAt(side), tier };
    const queue = subjects.filter((each) => suits(order, each)).sort((a, b) => a.wear - b.wear);
    const deals = stage.map(({ level, isBreather }, turn) => {
      // The levels of a stage are drawn at once, so each has spares of its own before it shares any.
      const own = queue.filter((_, at) => at % stage.length === turn);
      const hand = [...new Set([...own, ...cardsAt(queue, turn, CARDS_A_LONG_HAND)])].map(({ id }) => id);
      const hardness = tier === undefined ? (CLIMB_UNASKED * level) / count : rankOf(tier);
      const usual = SCALES.work.unit(side) * (WORK.easiest + hardness * (WORK.hardest - WORK.easiest));
      return { hand, work: usual * (isBreather ? BREATHER.work : 1) };
    });
    const made: Made[] = [];
    const stageRun = { ...run, order, cycle: tier ? [tier] : [], seed: `${run.seed} ${first}`, deals };
    const stagePlan = { ...plan, run: stageRun, first: 0, end: stage.length };
    const missing = await drawRun(stagePlan, { ...job, onProgress: undefined }, (each) => made.push(each));
    if (first + stage.length > plan.first) shortfalls.push(...missing);
    for (const [at, card] of queue.entries()) {
      if (at < stage.length) card.wear += WEAR_OF_A_TRY;
      for (const { subject } of made) if (subject === card.id) card.wear = Math.floor(card.wear) + 1;
    }
    // Work rises, except that the lightest puzzles take the breathers' places.
    const rising = [...made.keys()].sort((a, b) => made[a].work - made[b].work);
    const lightest = rising.splice(0, made.filter((_, turn) => stage[turn].isBreather).length);
    const placed = made.flatMap((_, turn) => (stage[turn].isBreather ? lightest : rising).splice(0, 1));
    for (const at of levelOrder(placed, made).slice(Math.max(0, plan.first - first), plan.end - first)) keep(made[at]);
    job.onProgress?.({ done: Math.min(first + stage.length, plan.end), total: plan.end });
  }
  return shortfalls;
}
