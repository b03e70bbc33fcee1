import type { Clue } from '../core/puzzle/clues.js';
import { designOf } from '../core/puzzle/design.js';
import { letterOf } from '../core/puzzle/palette.js';
import type { StatedPuzzle } from '../core/puzzle/puzzle.js';
import { LIMITS } from '../support/limits.js';
import { escapeMarkup } from '../support/markup.js';
import { OWN_MARK } from '../support/own-mark.js';
import type { Writer } from './format.js';

export const writer: Writer = {
  opening: `<?xml version="1.0" encoding="UTF-8"?>\n<puzzleset>\n<!-- ${OWN_MARK} -->\n`,
  closing: '</puzzleset>\n',
  largestFile: LIMITS.bytesParsedWhole,
  write: writeXml,
};

const MONO_COLOURS = ['<color name="white" char=".">fff</color>', '<color name="black" char="X">000</color>'];

function writeXml(puzzle: StatedPuzzle): string {
  const { solution, title, author, copyright, license } = puzzle;
  const { rows, columns, rowColors, columnColors, palette, background } = designOf(puzzle);
  const element = (name: string, text?: string): string[] => (text ? [`<${name}>${escapeMarkup(text)}</${name}>`] : []);
  const count = (run: number, letter?: string): string => `<count${letter ? ` color="${letter}"` : ''}>${run}</count>`;
  const lines = (clues: readonly Clue[], colours?: readonly string[]): string[] =>
    clues.map((clue, at) => `<line>${clue.map((run, index) => count(run, colours?.[at][index])).join('')}</line>`);
  // number-loom reads only six digits and counts that name their colour, and takes `defaultcolor` for the background.
  // To other programs the background is the colour named white, whatever its hue.
  const colours = palette && [
    `<color name="white" char=".">${background.slice(1)}</color>`,
    ...palette.map((hue, at) => `<color name="${letterOf(at + 1)}" char="${letterOf(at + 1)}">${hue.slice(1)}</color>`),
  ];
  const image = solution?.map((row) => `|${row.replaceAll('#', 'X')}|`);
  return [
    `<puzzle type="grid" defaultcolor="${colours ? 'white' : 'black'}">`,
    ...element('title', title),
    ...element('author', author),
    ...element('copyright', copyright),
    ...(colours ?? MONO_COLOURS),
    ...['<clues type="columns">', ...lines(columns, columnColors), '</clues>'],
    ...['<clues type="rows">', ...lines(rows, rowColors), '</clues>'],
    ...(image ? ['<solution type="goal">', '<image>', ...image, '</image>', '</solution>'] : []),
    // The format has no element for a licence, and other programs show or ignore a note.
    ...element('note', license && `License: ${license}`),
    '</puzzle>\n',
  ].join('\n');
}
