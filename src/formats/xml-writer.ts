import type { Clue } from '../core/puzzle/clues.js';
import { designOf } from '../core/puzzle/design.js';
import { letterOf, WHITE } from '../core/puzzle/palette.js';
import type { StatedPuzzle } from '../core/puzzle/puzzle.js';
import { LIMITS } from '../support/limits.js';
import { escapeMarkup } from '../support/markup.js';
import { OWN_MARK } from '../support/own-mark.js';
import type { Writer } from './format.js';
import { BLACK } from './inks.js';

export const writer: Writer = {
  opening: `<?xml version="1.0" encoding="UTF-8"?>\n<puzzleset>\n<!-- ${OWN_MARK} -->\n`,
  closing: '</puzzleset>\n',
  largestFile: LIMITS.bytesParsedWhole,
  write: writeXml,
};

function writeXml(puzzle: StatedPuzzle): string {
  const { solution, title, author, copyright, license } = puzzle;
  const { rows, columns, rowColors, columnColors, palette, background = WHITE } = designOf(puzzle);
  const element = (name: string, text?: string): string[] => (text ? [`<${name}>${escapeMarkup(text)}</${name}>`] : []);
  const count = (run: number, ink = 'black'): string => `<count color="${ink}">${run}</count>`;
  const lines = (clues: readonly Clue[], colours?: readonly string[]): string[] =>
    clues.map((clue, at) => `<line>${clue.map((run, index) => count(run, colours?.[at][index])).join('')}</line>`);
  // number-loom reads only six digits and counts that name their colour, and takes `defaultcolor` for the background.
  // To other programs the background is the colour named white, whatever its hue.
  const colour = (name: string, mark: string, hue: string): string =>
    `<color name="${name}" char="${mark}">${hue.slice(1)}</color>`;
  const inks = palette?.map((hue, at) => colour(letterOf(at + 1), letterOf(at + 1), hue));
  const image = solution?.map((row) => `|${row.replaceAll('#', 'X')}|`);
  return [
    '<puzzle type="grid" defaultcolor="white">',
    ...element('title', title),
    ...element('author', author),
    ...element('copyright', copyright),
    ...[colour('white', '.', background), ...(inks ?? [colour('black', 'X', BLACK)])],
    ...['<clues type="columns">', ...lines(columns, columnColors), '</clues>'],
    ...['<clues type="rows">', ...lines(rows, rowColors), '</clues>'],
    ...(image ? ['<solution type="goal">', '<image>', ...image, '</image>', '</solution>'] : []),
    // The format has no element for a licence, and other programs show or ignore a note.
    ...element('note', license && `License: ${license}`),
    '</puzzle>\n',
  ].join('\n');
}
