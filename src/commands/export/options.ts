import { extname } from 'node:path';
import { WRITTEN_FORMATS } from '../../formats/table.js';
import { PAPERS, SMALLEST_CELL, USUAL_PAPER } from '../../render/book/paper.js';
import { badOption } from '../../support/errors.js';
import { flag, number, type OptionsOf, path, text } from '../../support/option-table.js';
import { chooseName, wholeNumber } from '../../support/options.js';
import { grouped } from '../../support/words.js';
import { BATCH_ROWS, INPUT, LANGUAGE, OUT, TIERS } from '../shared/options.js';

/** nonoforge's own renderings, then the formats of other programs. */
const ROWS = [
  { name: 'html', endings: { several: '.htm' } },
  { name: 'pdf', endings: { several: '.pdf' } },
  { name: 'svg', endings: { one: '.svg' } },
  { name: 'png', endings: { one: '.png' } },
  ...WRITTEN_FORMATS,
] as const;

export type ExportFormat = (typeof ROWS)[number]['name'];
export const EXPORT_FORMATS = ROWS.map(({ name }) => name);
/** Those that can fill a folder with one file a puzzle. */
export const FOLDER_FORMATS = ROWS.filter(({ endings }) => 'one' in endings).map(({ name }) => name);

export function formatOfExtension(path: string): ExportFormat | undefined {
  const extension = extname(path).toLowerCase();
  return ROWS.find(({ name, endings }) => [`.${name}`, ...Object.values(endings)].includes(extension))?.name;
}

export const CELL_PIXELS = { least: 10, most: 200 } as const;
const LONGEST_NAME = 120;
const LONGEST_NOTICE = 1000;
const FORMAT_NAMES = `${EXPORT_FORMATS.slice(0, -1).join(', ')} or ${EXPORT_FORMATS.at(-1)}`;

/** An option whose help starts with some formats, such as `svg, png:`, is refused with any other. */
export const EXPORT_OPTIONS = {
  input: INPUT,
  format: text(FORMAT_NAMES, {
    shownDefault: 'the extension of --out',
    read: (name, option) => chooseName(option, name, EXPORT_FORMATS),
  }),
  out: {
    ...OUT,
    help: `The file to write, or the folder for one file a puzzle (${FOLDER_FORMATS.join(', ')})`,
    shownDefault: 'under output/',
  },
  from: text('For a calendar: leave out the days before this date, YYYY-MM-DD or "today"'),
  until: text('For a calendar: leave out the days after this date, YYYY-MM-DD or "today". "all" leaves out none', {
    shownDefault: 'today for html, or else all',
  }),
  timeZone: text('Where "today" is, such as Europe/Paris', { shownDefault: "the calendar's own, or UTC" }),
  language: { ...LANGUAGE, shownDefault: "the pack's own, or en" },
  title: text('html, pdf: the title of the page or the book', { read: textUpTo(LONGEST_NAME) }),
  solved: flag('svg, png: fill in the solution'),
  reveal: flag('svg, png, pdf: show solutions in their colours'),
  letters: flag('html, svg, png, pdf: give each colour a letter too, for colour-blind players'),
  black: flag('svg, png, pdf: letters and greys in place of colours, for printing in black'),
  accent: text('html: the colour of buttons and highlights, such as "#0a7d5a"', { read: hexColour }),
  times: flag('html: offer "Download my times". --no-times leaves it out', { shownDefault: 'on' }),
  cell: number('svg, png: pixels a cell, 10 to 200', {
    shownDefault: '32, or less past 8,000 pixels a side',
    read: (pixels, option) => wholeNumber(option, pixels, CELL_PIXELS.least, CELL_PIXELS.most),
  }),
  paper: text(`pdf: ${Object.keys(PAPERS).join(', ')}, or a trim size such as 6x9in or 148x210mm`, {
    shownDefault: USUAL_PAPER,
  }),
  interior: flag(
    'pdf: the inside of a bound book, with mirrored margins, a copyright page, contents, instructions and chapters',
  ),
  chapters: text("pdf: tier, or none to keep the file's order", { shownDefault: 'tier with --interior' }),
  largePrint: flag('pdf: text of at least 16 points, and larger cells'),
  author: text("pdf: the book's author", { read: textUpTo(LONGEST_NAME) }),
  copyright: text('pdf: the text of the copyright page, such as a notice and an ISBN, one paragraph a line', {
    read: textUpTo(LONGEST_NOTICE),
  }),
  minCell: number('pdf: the smallest cell in millimetres, 1 to 20. A puzzle that needs more room takes several pages', {
    shownDefault: `${SMALLEST_CELL.usual}, or ${SMALLEST_CELL.largePrint} in large print`,
    read: millimetres,
  }),
  font: path('pdf: a .ttf or .otf file for scripts that the built-in font lacks'),
  force: flag('Let --out replace a file that nonoforge did not write'),
  tiers: TIERS,
  ...BATCH_ROWS,
};

export interface ExportOptions extends OptionsOf<typeof EXPORT_OPTIONS> {}

/** What the writer of each format reports. */
export interface Written {
  /** The file or the folder. */
  readonly out: string;
  readonly files: number;
  /** For a book. */
  readonly pages?: number;
  readonly warnings?: readonly string[];
}

function textUpTo(longest: number) {
  return (typed: string, option: string): string => {
    if (typeof typed !== 'string' || typed.trim() === '') throw badOption(option, 'some text', typed);
    if (typed.length > longest) throw badOption(option, `at most ${grouped(longest)} characters`, typed);
    return typed;
  };
}

function hexColour(typed: string, option: string): string {
  const digits = /^\s*#?([\da-f]{3}|[\da-f]{6})\s*$/i.exec(typed)?.[1].toLowerCase();
  if (digits === undefined) throw badOption(option, 'a colour such as "#0a7d5a", in quotes', typed);
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

function millimetres(typed: number | string, option: string): number {
  const value = Number(`${typed}`.replace(',', '.').replace(/mm\s*$/i, ''));
  if (value >= 1 && value <= 20) return value;
  throw badOption(option, 'millimetres from 1 to 20', typed);
}
