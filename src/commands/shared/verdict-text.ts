import { cluesOf } from '../../core/puzzle/clues.js';
import { WHITE } from '../../core/puzzle/palette.js';
import { parsePicture, pictureOfSolution } from '../../core/puzzle/picture.js';
import { type Paint, paintedText } from '../../core/puzzle/puzzle-text.js';
import { quote } from '../../support/errors.js';
import { counted, grouped } from '../../support/words.js';
import type { CheckEntry } from './check-entry.js';

/** What `check` and `solve` both know of a puzzle. */
type Findings = Omit<CheckEntry, 'problems'>;

/** `heart.non: puzzle 1 ("Heart", 5x5, id 5f0c…): no-guess, in 4 passes` */
export function headline(findings: Findings): string {
  const { file, number, id, title, width, height } = findings;
  const details = `${title === undefined ? '' : `${quote(title)}, `}${width}x${height}, id ${quote(id).slice(1, -1)}`;
  return `${file}: puzzle ${grouped(number)} (${details}): ${findings.verdict}${grounds(findings)}`;
}

function grounds({ verdict, passes = 0, undecided = 0, fault }: Findings): string {
  const stall = `line logic leaves ${counted(undecided, 'cell')}`;
  return {
    'no-guess': `, in ${counted(passes, 'pass', 'passes')}`,
    'needs-lookahead': `: it has one solution, but ${stall}`,
    ambiguous: `: it has two or more solutions, and ${stall}`,
    impossible: `: ${fault?.message}`,
    unknown: `: ${stall}, and the search ran out of time; try a longer --timeout`,
  }[verdict];
}

/** Two solutions, with the cells on which they differ marked. In black and white one picture holds both. */
export function differencesText(
  [a, b]: NonNullable<Findings['solutions']>,
  { palette, background = WHITE }: Pick<Findings, 'palette' | 'background'>,
  paint: Paint | undefined,
): string {
  const marked = (own: readonly string[], other: readonly string[], mark: (cell: string) => string): string[] =>
    own.map((row, y) => Array.from(row, (cell, x) => (cell === other[y][x] ? cell : mark(cell))).join(''));
  const merged = marked(a, b, (cell) => (cell === '#' ? 'A' : 'B'));
  const differ = `Two solutions differ in ${counted(merged.join('').replace(/[^AB]/g, '').length, 'cell')}`;
  if (palette === undefined) {
    const key = `${differ}: one fills those marked A, and the other those marked B.`;
    return `${key}\n${paintedText(cluesOf(parsePicture(a)), merged)}`;
  }
  const clues = cluesOf(pictureOfSolution(a, { palette, background }));
  const capital = (cell: string): string => (cell === '.' ? '-' : cell.toUpperCase());
  const pictures = [marked(a, b, capital), marked(b, a, capital)].map((grid) => paintedText(clues, grid, paint));
  return `${differ}, shown in capitals, or as - where empty.\n${pictures.join('\n\n')}`;
}
