import type { AllMeasures } from '../puzzle/puzzle.js';
import type { StepLog } from '../solver/step-log.js';
import { sizeScale } from './scales.js';

const OPENING_PASSES = 2;
const MOST_LINES_IN_BOTTLENECK = 2;
/** A deep step takes this many more readings of its line than another step. */
const DEEP_READINGS = 2;
/** Finding the way on in a bottleneck takes reading about half of the lines that cross the last ones. */
const BOTTLENECK_READINGS_A_SIDE = 0.5;

export function countDeepSteps({ count, deep }: StepLog): number {
  let deepSteps = 0;
  for (let step = 0; step < count; step++) deepSteps += deep[step];
  return deepSteps;
}

/** Scores a finished solve from its steps alone. */
export function measure(steps: StepLog): AllMeasures {
  let openingCells = 0;
  const deepSteps = countDeepSteps(steps);
  let bottlenecks = 0;
  let linesInPass = 0;
  for (let step = 0; step < steps.count; step++) {
    const pass = steps.pass[step];
    if (pass <= OPENING_PASSES) openingCells += steps.cells[step];
    linesInPass++;
    if (step + 1 < steps.count && steps.pass[step + 1] === pass) continue;
    // After the first pass the crossing lines have nothing left to give, so this pass's lines are the only way on.
    if (pass > 1 && linesInPass <= MOST_LINES_IN_BOTTLENECK) bottlenecks++;
    linesInPass = 0;
  }
  const { passes, gridCells } = steps;
  const side = Math.sqrt(gridCells);
  const readings = steps.count + DEEP_READINGS * deepSteps + BOTTLENECK_READINGS_A_SIDE * side * bottlenecks;
  return {
    passes,
    opening: Math.round((1000 * openingCells) / gridCells) / 1000,
    steps: steps.count,
    bottlenecks,
    deepSteps,
    effort: Math.round((1000 * (passes + bottlenecks / 2 + deepSteps / side)) / sizeScale(side)) / 10,
    work: Math.round(gridCells + side * readings),
  };
}
