import { clueSpan, type LineClue } from '../../puzzle/clues.js';
import { colourAt } from '../../puzzle/palette.js';
import type { LineName } from '../board.js';
import { type Candidates, EMPTY, type NarrowedLine, type RunRange } from '../candidates.js';
import { RUNS, totalOf } from '../fits-clues.js';
import type { Arguments, Sentence, Wording } from './wording.js';

/** Why some cells of a line are decided, from the easiest to see to the hardest. */
export const REASONS = [
  'empty-line',
  'exact-fit',
  'line-complete',
  'only-room-left',
  'run-complete',
  'gap-too-small',
  'only-place',
  'overlap',
  'run-too-long',
  'out-of-reach',
  'every-placement',
] as const;
export type Reason = (typeof REASONS)[number];

/** A line under discussion. */
export interface LineView extends NarrowedLine {
  readonly clue: LineClue;
  /** A mark for each cell, with `?` where it is undecided. */
  readonly known: string;
  readonly direction: LineName['direction'];
  readonly words: Wording;
}

/** An argument about some positions of a line. Those that are known already, or that it leaves open, are ignored. */
export interface Argument {
  readonly reason: Reason;
  readonly positions: readonly number[];
  /** What it leaves a position free to be. Without this, it decides the position outright. */
  readonly allows?: (position: number) => Candidates;
  /** Its sentence, with every argument but the `states` that follow from it. */
  readonly says: Sentence;
  readonly values?: Arguments;
}

type Rule = (view: LineView) => Iterable<Argument>;

function* wholeClue(view: LineView): Iterable<Argument> {
  const { runs, colours } = view.clue;
  const positions = stretch(0, view.known.length);
  if (runs.length === 0) {
    yield { reason: 'empty-line', positions, says: 'emptyLine' };
  } else if (clueSpan(runs, colours) === positions.length) {
    const says = runs.length === 1 ? 'runFills' : colours === undefined ? 'runsFill' : 'colourRunsFill';
    yield { reason: 'exact-fit', positions, says, values: runName(view, 0) };
  }
}

function* counting(view: LineView): Iterable<Argument> {
  const { clue, known } = view;
  const missing = totalOf(clue.runs) - known.replace(/[.?]/g, '').length;
  const positions = undecidedIn(known);
  if (missing === 0 && clue.runs.length === 1) {
    yield { reason: 'line-complete', positions, says: 'onlyRunComplete', values: runName(view, 0) };
  } else if (missing === 0) {
    yield { reason: 'line-complete', positions, says: 'allRunsComplete' };
  } else if (missing === positions.length) {
    yield { reason: 'only-room-left', positions, says: 'onlyRoomLeft', values: { count: missing } };
  }
}

function* completeRuns(view: LineView): Iterable<Argument> {
  const { known, ranges } = view;
  for (const { 0: block, index: first } of known.matchAll(RUNS)) {
    const end = first + block.length;
    if (known[first - 1] !== '?' && known[end] !== '?') continue;
    const colour = colourAt(block);
    const longer = ranges.filter((run) => run.colour === colour && run.size > block.length);
    if (longer.some((run) => run.leftmost <= first && end <= reachOf(run))) continue;
    const values = { ...view.words.run(colour, block.length), ...view.words.cells(stretch(first, end)) };
    yield {
      reason: 'run-complete',
      positions: [first - 1, end],
      allows: () => ~(1 << colour),
      says: 'runComplete',
      values,
    };
  }
}

function* overlaps(view: LineView): Iterable<Argument> {
  const { known, ranges, direction, words } = view;
  for (const [run, { size, leftmost, rightmost }] of ranges.entries()) {
    if (!known.slice(rightmost, leftmost + size).includes('?')) continue;
    const positions = stretch(rightmost, leftmost + size);
    const place = (start: number): string => words.cells(stretch(start, start + size)).cells;
    if (leftmost === rightmost) {
      yield { reason: 'only-place', positions, says: 'onlyPlace', values: runName(view, run) };
    } else {
      const values = { ...runName(view, run), direction, first: place(leftmost), last: place(rightmost) };
      yield { reason: 'overlap', positions, says: 'overlap', values };
    }
  }
}

function* smallGaps(view: LineView): Iterable<Argument> {
  const { clue, known, ranges } = view;
  const shortest = Math.min(...clue.runs);
  for (const { 0: gap, index: first } of known.matchAll(/[^.]+/g)) {
    if (/[^?]/.test(gap)) continue;
    const end = first + gap.length;
    const near = ranges.filter((run) => run.leftmost < end && first < reachOf(run));
    const tooSmallForAll = gap.length < shortest;
    if (!tooSmallForAll && (near.length === 0 || near.some(({ size }) => size <= gap.length))) continue;
    const count = gap.length;
    const argument = { reason: 'gap-too-small', positions: stretch(first, end) } as const;
    if (ranges.length === 1) yield { ...argument, says: 'gapTooSmallForRun', values: { ...runName(view, 0), count } };
    else yield { ...argument, says: tooSmallForAll ? 'gapTooSmallForAll' : 'gapTooSmallForNear', values: { count } };
  }
}

function* joins(view: LineView): Iterable<Argument> {
  for (const { 0: before, 2: after, index } of view.known.matchAll(/([^.?])\1*(?=\?(\1+)|)/g)) {
    const colour = colourAt(before);
    const joined = before.length + 1 + (after?.length ?? 0);
    if (after === undefined || view.ranges.some((run) => run.colour === colour && run.size >= joined)) continue;
    const position = index + before.length;
    const values = { ...view.words.run(colour, joined), cell: position + 1 };
    yield { reason: 'run-too-long', positions: [position], allows: () => ~(1 << colour), says: 'runTooLong', values };
  }
}

function* beyondReach(view: LineView): Iterable<Argument> {
  const { known, ranges } = view;
  const positions = [...ranges, undefined].flatMap((next, run) =>
    stretch(run === 0 ? 0 : reachOf(ranges[run - 1]), next?.leftmost ?? known.length),
  );
  if (ranges.length === 1) {
    const values = { ...runName(view, 0), ...view.words.cells(stretch(ranges[0].leftmost, reachOf(ranges[0]))) };
    yield { reason: 'out-of-reach', positions, says: 'runLiesWithin', values };
  } else yield { reason: 'out-of-reach', positions, says: 'noRunReaches' };
}

/** Decides the cells from which crossing lines have taken every colour that could reach them, or all but one. */
function* coloursBeyondReach({ known, ranges }: LineView): Iterable<Argument> {
  const allows = (position: number): Candidates =>
    ranges.reduce(
      (all, run) => (run.leftmost <= position && position < reachOf(run) ? all | (1 << run.colour) : all),
      EMPTY,
    );
  yield { reason: 'out-of-reach', positions: undecidedIn(known), allows, says: 'noColourReaches' };
}

function* allPlacements({ known }: LineView): Iterable<Argument> {
  yield { reason: 'every-placement', positions: undecidedIn(known), says: 'placementsAgree' };
}

/** In the order that they are tried. Placing a run can make an earlier rule apply, so those get a second look. */
export const RULES: readonly Rule[] = [
  wholeClue,
  counting,
  completeRuns,
  smallGaps,
  overlaps,
  counting,
  completeRuns,
  smallGaps,
  joins,
  beyondReach,
  coloursBeyondReach,
  allPlacements,
];

/** The position after the last that a run can cover. */
function reachOf({ rightmost, size }: RunRange): number {
  return rightmost + size;
}

function stretch(first: number, end: number): number[] {
  const positions: number[] = [];
  for (let position = first; position < end; position++) positions.push(position);
  return positions;
}

function undecidedIn(line: string): number[] {
  return stretch(0, line.length).filter((position) => line[position] === '?');
}

/** A run is ranked where the clue has several of its length and colour. */
function runName({ ranges, words }: LineView, run: number): Arguments {
  const { size, colour } = ranges[run];
  const alike = ranges.filter((other) => other.size === size && other.colour === colour);
  return words.run(colour, size, alike.length === 1 ? 0 : alike.indexOf(ranges[run]) + 1);
}
