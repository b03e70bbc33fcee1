import type { LineClue } from '../../puzzle/clues.js';
import { letterOf } from '../../puzzle/palette.js';
import type { LineName } from '../board.js';
import { type Candidates, coloursAmong, EMPTY, isDecided, marksOf, narrow } from '../candidates.js';
import { type Reason, RULES } from './reasons.js';
import type { Wording } from './wording.js';

/** Some cells of one line that are decided for one reason. */
export interface Deduction {
  readonly reason: Reason;
  /** Positions along the line, counted from 0. */
  readonly filled: readonly number[];
  readonly empty: readonly number[];
  /** In a puzzle of several colours: a letter for each of `filled`. */
  readonly colors?: string;
  /** Cells that lose some colours and stay undecided, each with what is left: letters, and `.` for empty. */
  readonly narrowed?: readonly { readonly position: number; readonly candidates: string }[];
  /** The reason and what follows from it, as a sentence that counts cells from 1. */
  readonly text: string;
}

export interface Explanation {
  /** The line once line logic has done all that it can. */
  readonly settled: readonly Candidates[];
  /** Every cell that changes is in exactly one. Each may build on those before it. */
  readonly deductions: readonly Deduction[];
}

/** Line logic with its reasons. Undefined where the clue has no placement. */
export function explainLine(
  clue: LineClue,
  known: readonly Candidates[],
  direction: LineName['direction'],
  words: Wording,
): Explanation | undefined {
  const placed = narrow(clue, known);
  if (placed === undefined) return undefined;
  const { settled, ranges } = placed;
  const inClue = ranges.reduce((all, { colour }) => all | (1 << colour), EMPTY);
  const cells = [...known];
  const deductions: Deduction[] = [];
  for (const rule of RULES) {
    if (cells.every((cell, at) => isDecided(cell) || !isDecided(settled[at]))) break;
    const view = { ...placed, clue, known: marksOf(cells, clue), direction, words };
    for (const { reason, positions, allows, says, values } of rule(view)) {
      const decides = (at: number): boolean =>
        isDecided(allows === undefined ? settled[at] : cells[at] & inClue & allows(at));
      const decided = positions.filter((at) => at in cells && !isDecided(cells[at]) && decides(at));
      if (decided.length === 0) continue;
      for (const at of decided) cells[at] = settled[at];
      const filled = decided.filter((at) => settled[at] !== EMPTY);
      const empty = decided.filter((at) => settled[at] === EMPTY);
      const states = filled.map((at) => settled[at]);
      const colors = clue.colours === undefined ? {} : { colors: marksOf(states, clue) };
      const text = words.say(says, { ...values, states: words.states(decided, settled) });
      deductions.push({ reason, filled, empty, ...colors, text });
    }
  }
  const left = [...cells.keys()].filter((at) => cells[at] !== settled[at]);
  if (left.length > 0) deductions.push(narrowing(left, settled, words));
  return { settled, deductions };
}

function narrowing(positions: readonly number[], settled: readonly Candidates[], words: Wording): Deduction {
  const lettered = (cell: Candidates): string =>
    coloursAmong(cell)
      .map((colour) => (colour === 0 ? '.' : letterOf(colour)))
      .join('');
  const narrowed = positions.map((position) => ({ position, candidates: lettered(settled[position]) }));
  const text = words.say('narrowed', { states: words.states(positions, settled) });
  return { reason: 'every-placement', filled: [], empty: [], colors: '', narrowed, text };
}
