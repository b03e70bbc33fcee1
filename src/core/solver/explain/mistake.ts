import { type Clues, clueAt } from '../../puzzle/clues.js';
import { colourAt } from '../../puzzle/palette.js';
import { lineName } from '../board.js';
import { candidatesOf, marksOf, narrow } from '../candidates.js';
import { RUNS, totalOf } from '../fits-clues.js';
import { type LineFinding, type Lines, linesOfGrid, settledLines, toldAcross } from './lines.js';
import type { Arguments, Wording } from './wording.js';

/** `certain` is the solution, with `?` where there are several. */
export function findMistake(
  clues: Clues,
  grid: readonly string[],
  certain: readonly string[],
  words: Wording,
): LineFinding | undefined {
  const [marked, truth] = [linesOfGrid(clues, grid), linesOfGrid(clues, certain)];
  return wrongMarks(clues, marked, truth, words) ?? clashingMark(clues, marked, truth, words);
}

/** The first wrong mark, with the others in its row or in its column: a drag goes wrong as a whole. */
function wrongMarks(clues: Clues, marked: Lines, truth: Lines, words: Wording): LineFinding | undefined {
  const height = clues.rows.length;
  const wrong = marked.map((cells, line) => [...cells.keys()].filter((at) => (cells[at] & truth[line][at]) === 0));
  const row = wrong.findIndex((positions) => positions.length > 0);
  if (row < 0) return undefined;
  const [column] = wrong[row];
  const index = wrong[height + column].length > wrong[row].length ? height + column : row;
  const positions = wrong[index];
  const across = positions.map((at) => (index < height ? height + at : at));

  // Mistakes elsewhere are set aside, so that they don't take the blame.
  const isAtIssue = (line: number, at: number): boolean =>
    line === index || (across.includes(line) && at === (index < height ? index : index - height));
  const [open] = candidatesOf('?', words.colours);
  const trial = marked.map((cells, line) =>
    cells.map((cell, at) => ((cell & truth[line][at]) === 0 && !isAtIssue(line, at) ? open : cell)),
  );
  const { broken, reason } = objection(clues, trial, [index, ...across], words);
  const line = lineName(index, height);
  const verdict =
    positions.length === 1
      ? words.say('wrongCell', { row: row + 1, column: column + 1, state: words.candidates(truth[row][column]) })
      : words.say('wrongCells', {
          ...words.line(line),
          count: positions.length,
          states: words.states(positions, truth[index]),
        });
  return {
    line,
    crossing: broken === undefined || broken === index ? [] : [lineName(broken, height)],
    cells: positions.map((position) => ({ position, state: truth[index][position] })),
    message: `${verdict} ${reason}`,
  };
}

/** The clue that some marks break: at once in one of the `touched` lines, or else as line logic goes on from them. */
function objection(
  clues: Clues,
  marked: Lines,
  touched: readonly number[],
  words: Wording,
): { broken?: number; reason: string } {
  const about = (line: number): Arguments => ({
    ...words.line(lineName(line, clues.rows.length)),
    clue: words.clue(clueAt(clues, line)),
  });
  const breaks = (lines: Lines, line: number): boolean => narrow(clueAt(clues, line), lines[line]) === undefined;
  const direct = touched.find((line) => breaks(marked, line));
  if (direct !== undefined) {
    return { broken: direct, reason: `${words.say('heading', about(direct))} ${misfit(clues, direct, marked, words)}` };
  }
  for (let known: Lines | undefined = marked; known !== undefined; ) {
    const lines: Lines = known;
    const broken = lines.findIndex((_, line) => breaks(lines, line));
    if (broken >= 0) return { broken, reason: words.say('breaksLater', about(broken)) };
    known = sharedAcross(clues, lines);
  }
  return { reason: words.say('breaksSomewhere') };
}

/** Rows, then columns, so that no cell is told two things at once and a clash shows as a line that can't be placed. */
function sharedAcross(clues: Clues, known: Lines): Lines | undefined {
  const height = clues.rows.length;
  const settled = settledLines(clues, known);
  const only = (rows: boolean): Lines => settled.map((cells, line) => (line < height === rows ? cells : known[line]));
  return toldAcross(clues, known, only(true)) ?? toldAcross(clues, known, only(false));
}

/** The plainest way in which a line's marks go against its clue. */
function misfit(clues: Clues, line: number, marked: Lines, words: Wording): string {
  const clue = clueAt(clues, line);
  const marks = marksOf(marked[line], clue);
  for (const run of marks.match(RUNS) ?? []) {
    const sizes = clue.runs.filter((_, at) => (clue.colours?.[at] ?? '#') === run[0]);
    const colour = words.name(colourAt(run), 'cells');
    if (sizes.length === 0) return words.say('colourNotInClue', { colour });
    if (run.length > Math.max(...sizes)) return words.say('markedTooLong', words.run(colourAt(run), run.length));
    const [count, needed] = [marks.split(run[0]).length - 1, totalOf(sizes)];
    if (count > needed) return words.say('markedTooMany', { colour, count, needed });
  }
  const unfilled = marks.replace(/[^.]/g, '?');
  const crossesAlone = narrow(clue, candidatesOf(unfilled, words.colours)) === undefined;
  return words.say(crossesAlone ? 'crossesLeaveNoRoom' : 'noPlacement');
}

/** With several solutions, marks can each be possible and yet not fit together. This blames the first that breaks a line. */
function clashingMark(clues: Clues, marked: Lines, truth: Lines, words: Wording): LineFinding | undefined {
  const index = marked.findIndex((marks, line) => narrow(clueAt(clues, line), marks) === undefined);
  if (index < 0) return undefined;
  const line = lineName(index, clues.rows.length);
  let known = truth[index];
  for (const [position, mark] of marked[index].entries()) {
    const state = narrow(clueAt(clues, index), known)?.settled[position] ?? 0;
    known = known.with(position, state & mark);
    if (known[position] !== 0) continue;
    const [row, column] = line.direction === 'row' ? [line.index, position] : [position, line.index];
    const message = words.say('clashingCell', { ...words.line(line), row: row + 1, column: column + 1 });
    return { line, crossing: [], cells: [{ position, state }], message };
  }
  return undefined;
}
