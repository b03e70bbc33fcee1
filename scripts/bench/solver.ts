// The solver alone, in this process, against the npm package nonogram-solver, on the same no-guess blobs.
// Then four colours against black and white.
import { createRequire } from 'node:module';
import { median } from 'simple-statistics';
import { sharedBoard } from '../../src/core/solver/boards.js';
import { byLineLogic } from '../../src/core/solver/verdict.js';
import { type Clues, type GeneratePuzzleOptions, generatePuzzle, type Puzzle } from '../../src/core.js';
import { grouped } from '../../src/support/words.js';
import { printTable } from './measure.js';

const load = createRequire(import.meta.url);
const RivalPuzzle: new (clues: Clues) => { readonly isSolved: boolean } = load('nonogram-solver/src/Puzzle.js');
const RivalStrategy: new (solvers: unknown) => { solve(puzzle: unknown, guess: boolean): void } = load(
  'nonogram-solver/src/Strategy.js',
);
const rivalSolvers: unknown = load('nonogram-solver/src/allSolvers.js');
// Its spinner writes to the terminal for each line, which is no part of solving.
load('nonogram-solver/src/util.js').spinner.spin = (): void => undefined;

function rivalSolves({ rows, columns }: Clues): boolean {
  const puzzle = new RivalPuzzle({ rows, columns });
  new RivalStrategy(rivalSolvers).solve(puzzle, false);
  return puzzle.isSolved;
}

const PUZZLES = 100;
const ROUNDS = 3;
/** Ours goes over the puzzles this often in a round, or it would be too quick to time. */
const OUR_LAPS = 100;

export default function solver(): void {
  const rows = [15, 20, 30].map((size) => {
    const puzzles = puzzlesOf({ style: 'blob', size });
    const rounds = Array.from({ length: ROUNDS }, () => [
      microsecondsEach(puzzles, OUR_LAPS, weSolve),
      microsecondsEach(puzzles, 1, rivalSolves),
    ]);
    const [ours, theirs] = [0, 1].map((rival) => median(rounds.map((round) => round[rival])));
    return [
      `${size}×${size}`,
      ...[ours, theirs].map((time) => `${grouped(Math.round(time))} µs`),
      `${Math.round(theirs / ours)}×`,
    ];
  });
  printTable(['size', 'nonoforge, a puzzle', 'nonogram-solver, a puzzle', 'ratio'], rows);
  printTable(['20×20, style', 'black and white', 'four colours', 'ratio'], ['mixed', 'blob'].map(colourRow));
}

function colourRow(style: string): string[] {
  const kinds = [1, 4].map((colours) => puzzlesOf({ style, size: 20, colours }));
  const rounds = Array.from({ length: ROUNDS }, () =>
    kinds.map((puzzles) => microsecondsEach(puzzles, OUR_LAPS, weSolve)),
  );
  const [mono, colour] = [0, 1].map((kind) => median(rounds.map((round) => round[kind])));
  return [style, ...[mono, colour].map((time) => `${Math.round(time)} µs`), `${(colour / mono).toFixed(1)}×`];
}

function puzzlesOf(options: Omit<GeneratePuzzleOptions, 'seed'>): Puzzle[] {
  return Array.from({ length: PUZZLES }, (_, seed) => generatePuzzle({ ...options, seed: `${seed}` }) ?? []).flat();
}

function weSolve(puzzle: Puzzle): boolean {
  return byLineLogic(sharedBoard(puzzle), puzzle).verdict === 'no-guess';
}

function microsecondsEach(puzzles: readonly Puzzle[], laps: number, solves: (puzzle: Puzzle) => boolean): number {
  const started = performance.now();
  for (let lap = 0; lap < laps; lap++) {
    const unsolved = puzzles.find((puzzle) => !solves(puzzle));
    if (unsolved !== undefined) throw new Error(`puzzle ${unsolved.id} was not solved`);
  }
  return (1000 * (performance.now() - started)) / (laps * puzzles.length);
}
