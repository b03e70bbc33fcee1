import { describeChoice } from '../../art/search/choice.js';
import { tiersOfOrder } from '../../art/search/order.js';
import { scoreText } from '../../core/difficulty/scales.js';
import { type PassRange, passRange, scaleOf, tierOf } from '../../core/difficulty/tiers.js';
import { formatSize } from '../../core/puzzle/size.js';
import { FirstSightings } from '../../support/jobs/first-sightings.js';
import { runTask } from '../../support/jobs/pool.js';
import { grouped } from '../../support/words.js';
import { type Attempt, drawTask, type Made, type SeedRun, tierAt } from './draw-task.js';

const MOST_REDRAWS = 100;
/** Puzzles in a row that may fail before the run gives up on their tier. */
const PATIENCE = { unreachable: 2, repeat: 10 } as const;

type Failure = keyof typeof PATIENCE;

interface TierRecord {
  /** How near the run is to giving up on the tier: it does at 1. */
  despair: number;
  failure?: Failure;
  reached?: PassRange;
  objection?: string;
}

/** Decides, in order, which attempts a run keeps: it redraws repeats, and gives up on a tier that keeps failing. */
export class Chooser {
  private readonly seen = new FirstSightings();
  private readonly records = new Map<string | undefined, TierRecord>();

  constructor(
    private readonly run: SeedRun,
    private readonly signal: AbortSignal | undefined,
  ) {
    for (const tier of run.cycle.length === 0 ? [undefined] : run.cycle) this.records.set(tier, { despair: 0 });
  }

  get abandonedTiers(): (string | undefined)[] {
    return [...this.records].filter(([, record]) => record.despair >= 1).map(([tier]) => tier);
  }

  get abandonedAll(): boolean {
    return this.abandonedTiers.length === this.records.size;
  }

  /** The puzzle to keep at `index`, given the first attempt at it where a worker has made that. */
  async choose(index: number, firstAttempt: Attempt | undefined): Promise<Made | undefined> {
    const record = this.records.get(tierAt(this.run, index)) as TierRecord;
    if (record.despair >= 1) return undefined;
    let attempt = firstAttempt ?? (await this.draw(index, 0));
    for (let redraw = 1; attempt.found && this.seen.has(attempt.repeatKey) && redraw <= MOST_REDRAWS; redraw++) {
      attempt = await this.draw(index, redraw);
    }
    if (attempt.found && !this.seen.has(attempt.repeatKey)) {
      this.seen.add(attempt.repeatKey);
      record.despair = 0;
      return attempt;
    }
    record.failure = attempt.found ? 'repeat' : 'unreachable';
    record.despair += 1 / PATIENCE[record.failure] + Number.EPSILON;
    if (attempt.found) return undefined;
    record.reached = widen(record.reached, attempt.reached);
    record.objection = attempt.objection ?? record.objection;
    return undefined;
  }

  /** Why puzzles are missing, one sentence for each tier that fell short. */
  shortfalls(): string[] {
    return [...this.records].flatMap(([tier, record]) => (record.failure ? [this.explain(tier, record)] : []));
  }

  private async draw(index: number, redraw: number): Promise<Attempt> {
    const stretch = { run: this.run, first: index, end: index + 1, skip: [], redraw };
    return (await runTask(drawTask, stretch, this.signal))[0] as Attempt;
  }

  private explain(tier: string | undefined, { failure, reached, objection }: TierRecord): string {
    const { order } = this.run;
    const { size } = order;
    const tiers = tiersOfOrder(order);
    const kind = `${tier === undefined ? '' : `${tier} `}puzzles of ${formatSize(size)} in ${describeChoice(order)}`;
    if (failure === 'repeat') return `${kind} ran out: further ones only repeat these. Try a larger size`;
    if (tier !== undefined && objection !== undefined) {
      return `${kind} were out of reach: pictures reached ${tier} and were refused, the last because ${objection}`;
    }
    if (tier === undefined || reached === undefined) {
      return `some ${kind} could not be made no-guess. Try another size or style, or a larger --max-changes`;
    }
    const { least, most } = passRange(tier, size, tiers);
    const scale = scaleOf(tiers);
    const span = (from: number, to: number): string =>
      Number.isFinite(to)
        ? `${grouped(from)} to ${scoreText(to, scale)}`
        : `${grouped(from)} or more ${scale.nouns.at(-1)}`;
    const needs = `needs ${span(least, most)}`;
    const tiersReached = new Set([reached.least, reached.most].map((score) => tierOf(score, size, tiers)));
    const range = `${span(reached.least, reached.most)} (${[...tiersReached].join(' to ')})`;
    return `${kind} were out of reach: ${tier} ${needs}, and the pictures tried reached ${range}`;
  }
}

function widen(a: PassRange | undefined, b: PassRange | undefined): PassRange | undefined {
  return a && b ? { least: Math.min(a.least, b.least), most: Math.max(a.most, b.most) } : (a ?? b);
}
