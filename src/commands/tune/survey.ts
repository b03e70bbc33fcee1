import { type MeasureName, SCALES } from '../../core/difficulty/scales.js';
import { gradeOf, type Tiers, tiersOfKind } from '../../core/difficulty/tiers.js';
import { remembered } from '../../support/group-by.js';
import { FirstSightings } from '../../support/jobs/first-sightings.js';
import { counted } from '../../support/words.js';
import type { Scored } from './fit/groups.js';
import { logScore } from './fit/players.js';
import type { Measured } from './measure-task.js';

const SAMPLES_A_TIER = 6;
/** Past this many cells of samples, each further bin keeps one sample only. */
const SAMPLE_CELLS = 8_000_000;
const UNSOLVED_NAMED = 3;

/** The puzzles of one kind, size, score and starting tier. */
export interface Bin extends Scored {
  readonly coloured: boolean;
  readonly startingTier: string;
  count: number;
  readonly samples: Measured[];
}

/** Counts puzzles as they stream by. It keeps one number for each, to drop repeats, and a few pictures to show. */
export class Survey {
  private repeats = 0;
  private sampleCells = 0;
  private readonly unsolved: string[] = [];
  private readonly seen = new FirstSightings();
  private readonly binsByKey = new Map<string, Bin>();

  /** Without `by`, each kind of puzzle is scored on the measure of its starting tiers. */
  constructor(
    private readonly start: Tiers,
    private readonly by: MeasureName | undefined,
  ) {}

  scored(puzzle: Measured): Scored {
    const by = this.by ?? tiersOfKind(this.start, puzzle.hues !== undefined)[0].by ?? 'passes';
    return { size: puzzle.size, by, score: SCALES[by].score(puzzle) };
  }

  /** Takes a puzzle, or the name of one that line logic doesn't solve. */
  add(puzzle: Measured | string): void {
    if (typeof puzzle === 'string') this.unsolved.push(puzzle);
    else if (this.seen.has(puzzle.fingerprint)) this.repeats++;
    else this.count(puzzle);
  }

  private count(puzzle: Measured): void {
    const { size, solution } = puzzle;
    const coloured = puzzle.hues !== undefined;
    const scored = this.scored(puzzle);
    const startingTier = gradeOf(puzzle, size, this.start, coloured);
    const key = `${size.width} ${size.height} ${scored.score} ${coloured} ${startingTier}`;
    const bin: Bin = remembered(this.binsByKey, key, () => ({
      ...scored,
      coloured,
      startingTier,
      count: 0,
      samples: [],
    }));
    bin.count++;
    this.seen.add(puzzle.fingerprint);
    if (solution === undefined || bin.samples.length >= (this.sampleCells < SAMPLE_CELLS ? SAMPLES_A_TIER : 1)) return;
    bin.samples.push(puzzle);
    this.sampleCells += size.width * size.height;
  }

  bins(coloured: boolean): Bin[] {
    return [...this.binsByKey.values()].filter((bin) => bin.coloured === coloured);
  }

  warnings(): string[] {
    const { repeats, unsolved } = this;
    const named = unsolved.slice(0, UNSOLVED_NAMED).concat(unsolved[UNSOLVED_NAMED] ? '"check" lists the others' : []);
    const stalled = `Left out ${counted(unsolved.length, 'puzzle')} that line logic does not solve: ${named.join('; ')}`;
    const repeated = `Left out ${counted(repeats, 'repeat')} of earlier puzzles`;
    return [...(repeats > 0 ? [repeated] : []), ...(unsolved.length > 0 ? [stalled] : [])];
  }
}

/** A few puzzles spread evenly through the bins of one tier. */
export function samplesOf(bins: readonly Bin[]): Measured[] {
  const rising = bins.toSorted((a, b) => logScore(a) - logScore(b));
  const all = rising.flatMap(({ samples }) => samples);
  const count = Math.min(SAMPLES_A_TIER, all.length);
  return Array.from({ length: count }, (_, at) => all[Math.floor(((at + 0.5) * all.length) / count)]);
}
