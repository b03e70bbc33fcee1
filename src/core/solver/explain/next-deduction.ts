import { groupBy } from '../../../support/group-by.js';
import { type Clues, clueAt } from '../../puzzle/clues.js';
import { type LineName, lineName } from '../board.js';
import { type Candidates, isDecided, narrow } from '../candidates.js';
import { type Deduction, explainLine } from './explain-line.js';
import { type LineFinding, type Lines, settledLines, toldAcross } from './lines.js';
import { REASONS, type Reason } from './reasons.js';
import type { Wording } from './wording.js';

/** Cells of one line that a player can mark next. */
export interface NextDeduction extends LineFinding {
  readonly reason: Reason;
}

/** Whether deciding a cell so is worth a hint. */
type Wanted = (state: Candidates) => boolean;

/** Past this, naming each crossing line buries the point. */
const MOST_LINES_CITED = 2;

/**
 * The easiest deduction from a player's marks, which must fit each line. A player can't mark that a colour is ruled out,
 * and may mark no empty cells, so where no line gives a wanted cell alone, each is told what the lines across it allow.
 */
export function nextDeduction(clues: Clues, marked: Lines, wanted: Wanted, words: Wording): NextDeduction | undefined {
  for (let known = marked, round = 0; ; round++) {
    const settled = settledLines(clues, known);
    const found = known.flatMap((cells, line) => {
      const targets = [...cells.keys()].filter(
        (at) => !isDecided(cells[at]) && isDecided(settled[line][at]) && wanted(settled[line][at]),
      );
      return targets.length === 0
        ? []
        : [argue(clues, line, marked[line], leanedOn(clues, line, marked[line], cells, targets), wanted, round, words)];
    });
    const rank = ({ crossing, reason }: NextDeduction): number =>
      crossing.length * REASONS.length + REASONS.indexOf(reason);
    if (found.length > 0) return found.sort((a, b) => rank(a) - rank(b) || b.cells.length - a.cells.length)[0];
    const told = toldAcross(clues, known, settled);
    if (told === undefined) return undefined;
    known = told;
  }
}

/** A line with no more of what its crossing lines say than it needs to decide one of `targets`. */
function leanedOn(
  clues: Clues,
  line: number,
  marked: readonly Candidates[],
  known: readonly Candidates[],
  targets: readonly number[],
): Candidates[] {
  const cells = [...known];
  for (const at of cells.keys()) {
    if (cells[at] === marked[at]) continue;
    cells[at] = marked[at];
    const settled = narrow(clueAt(clues, line), cells)?.settled ?? cells;
    if (!targets.some((target) => isDecided(settled[target]))) cells[at] = known[at];
  }
  return cells;
}

function argue(
  clues: Clues,
  index: number,
  marked: readonly Candidates[],
  known: readonly Candidates[],
  wanted: Wanted,
  round: number,
  words: Wording,
): NextDeduction {
  const clue = clueAt(clues, index);
  const line = lineName(index, clues.rows.length);
  const { settled, deductions } = explainLine(clue, known, line.direction, words) ?? {
    settled: known,
    deductions: [],
  };
  const last = deductions.findIndex((deduction) => cellsOf(deduction).some((at) => wanted(settled[at])));
  const chain = deductions.slice(0, last + 1);

  const leaned = [...known.keys()].filter((at) => known[at] !== marked[at]);
  const crossing = leaned.map(
    (at): LineName => ({ direction: line.direction === 'row' ? 'column' : 'row', index: at }),
  );
  const cite = (at: number, nth: number): string =>
    words.say(round > 1 ? 'citedDeep' : 'cited', {
      ...words.line(crossing[nth]),
      cell: at + 1,
      state: words.candidates(known[at]),
    });
  const cited =
    leaned.length > MOST_LINES_CITED
      ? [words.say('citedMany', { states: words.states(leaned, known) })]
      : leaned.map(cite);
  const heading = words.say('heading', { ...words.line(line), clue: words.clue(clue) });
  return {
    line,
    crossing,
    cells: chain
      .flatMap(cellsOf)
      .filter((at) => wanted(settled[at]))
      .map((position) => ({ position, state: settled[position] })),
    reason: deductions[last].reason,
    message: [heading, ...cited, ...sentencesOf(chain, settled, words)].join(' '),
  };
}

function cellsOf({ filled, empty }: Deduction): number[] {
  return [...filled, ...empty];
}

/** On the way to the last deduction, each reason is spelt out once. */
function sentencesOf(chain: readonly Deduction[], settled: readonly Candidates[], words: Wording): string[] {
  const steps = [...groupBy(chain.slice(0, -1), ({ reason }) => reason).values()].flatMap(([{ text }, ...alike]) => {
    const positions = alike.flatMap(cellsOf).sort((a, b) => a - b);
    return alike.length === 0 ? text : [text, words.say('likewise', { states: words.states(positions, settled) })];
  });
  return [...steps, chain[chain.length - 1].text];
}
