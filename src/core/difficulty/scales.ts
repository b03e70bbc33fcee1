import { counted } from '../../support/words.js';
import type { AllMeasures } from '../puzzle/puzzle.js';

/** How tiers are cut on one measure. */
export interface Scale {
  /** A whole number that rises with difficulty. */
  score(measures: AllMeasures): number;
  readonly lowest: number;
  /** About twice the score of a middling puzzle of this side, so that dividing by it evens out sizes and measures. */
  unit(side: number): number;
  /** What one score and several are called. */
  readonly nouns: readonly [string, string];
}

/** Passes grow about in proportion to this, as the default cut-offs do. */
export function sizeScale(side: number): number {
  return side + 5;
}

// The other units follow the medians of generated puzzles from 5×5 to 40×40.
export const SCALES = {
  passes: { score: ({ passes }) => passes, lowest: 1, unit: sizeScale, nouns: ['pass', 'passes'] },
  effort: {
    score: ({ effort }) => Math.round(effort),
    lowest: 1,
    unit: () => 100,
    nouns: ['effort point', 'effort points'],
  },
  work: {
    score: ({ work }) => work,
    lowest: 1,
    unit: (side) => 2.5 * side ** 2.55,
    nouns: ['work unit', 'work units'],
  },
  steps: { score: ({ steps }) => steps, lowest: 1, unit: (side) => 1.5 * side ** 1.6, nouns: ['step', 'steps'] },
  bottlenecks: {
    score: ({ bottlenecks }) => bottlenecks,
    lowest: 0,
    unit: (side) => sizeScale(side) / 8,
    nouns: ['bottleneck', 'bottlenecks'],
  },
  deepSteps: {
    score: ({ deepSteps }) => deepSteps,
    lowest: 0,
    unit: (side) => 1 + side ** 2 / 40,
    nouns: ['deep step', 'deep steps'],
  },
  // A larger opening is easier, so the score is the percentage that it leaves.
  opening: {
    score: ({ opening }) => Math.round(100 * (1 - opening)),
    lowest: 0,
    unit: (side) => (200 * side) / (side + 12),
    nouns: ['point left after the opening', 'points left after the opening'],
  },
} as const satisfies Record<keyof AllMeasures, Scale>;

export type MeasureName = keyof typeof SCALES;
export const MEASURE_NAMES = Object.keys(SCALES) as MeasureName[];

/** "4 passes" */
export function scoreText(score: number, { nouns }: Scale): string {
  return counted(score, ...nouns);
}
