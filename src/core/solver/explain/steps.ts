import { type Clue, type Clues, clueAt } from '../../puzzle/clues.js';
import { validateClues } from '../../puzzle/validate-clues.js';
import { type LineName, lineName, type PassOutcome } from '../board.js';
import { newBoard } from '../boards.js';
import { marksOf } from '../candidates.js';
import { type Deduction, explainLine } from './explain-line.js';
import { type InLanguage, phrasebookFor, Wording } from './wording.js';

/** One visit to a line that decides a cell or rules out a colour. */
export interface Step {
  readonly pass: number;
  readonly line: LineName;
  readonly clue: Clue;
  /** In a puzzle of several colours: a letter for each run of the clue. */
  readonly colors?: string;
  /** The line as `#` or a letter filled, `.` empty and `?` undecided. */
  readonly before: string;
  readonly after: string;
  /** Every cell that changes is in exactly one. Each may build on those before it. */
  readonly deductions: readonly Deduction[];
}

/** Line logic with its reasons, worked out as they are read. The steps end where it solves, stalls or finds a fault. */
export function stepsOf(clues: Clues, options?: InLanguage): Generator<Step> {
  validateClues(clues);
  return explainPasses(clues, new Wording(clues, phrasebookFor(options)));
}

function* explainPasses(clues: Clues, words: Wording): Generator<Step> {
  // The reader may solve other puzzles between two steps, so this board is not the shared one.
  const board = newBoard(clues);
  let outcome: PassOutcome = board.loadClues(clues) ? 'goes-on' : 'contradiction';
  for (let pass = 1; outcome === 'goes-on'; pass++) {
    const visits = board.linesDue(pass).map((index) => ({ index, known: board.candidatesOn(index) }));
    outcome = board.runPass(pass);
    for (const { index, known } of visits) {
      const settled = board.candidatesOn(index);
      if (settled.every((cell, at) => cell === known[at])) continue;
      const line = lineName(index, board.height);
      const clue = clueAt(clues, index);
      const colors = clue.colours === undefined ? {} : { colors: clue.colours };
      const deductions = explainLine(clue, known, line.direction, words)?.deductions ?? [];
      yield {
        pass,
        line,
        clue: clue.runs,
        ...colors,
        before: marksOf(known, clue),
        after: marksOf(settled, clue),
        deductions,
      };
    }
  }
}
