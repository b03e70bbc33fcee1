import { PAPERS, SMALLEST_CELL, USUAL_PAPER } from '../../render/book/paper.js';
import type { OptionTable } from '../../support/option-table.js';
import { BATCH_ROWS, INPUT, LANGUAGE, OUT, TIERS } from '../shared/options.js';
import { EXPORT_FORMATS, FOLDER_FORMATS } from './export-formats.js';
import type { ExportOptions } from './options.js';

const FORMAT_NAMES = `${EXPORT_FORMATS.slice(0, -1).join(', ')} or ${EXPORT_FORMATS.at(-1)}`;

export const EXPORT_OPTIONS: OptionTable<ExportOptions, never, 'quiet'> = {
  input: INPUT,
  format: { kind: 'text', help: FORMAT_NAMES, shownDefault: 'the extension of --out' },
  out: {
    ...OUT,
    help: `The file to write, or the folder for one file a puzzle (${FOLDER_FORMATS.join(', ')})`,
    shownDefault: 'under output/',
  },
  from: { kind: 'text', help: 'For a calendar: leave out the days before this date, YYYY-MM-DD or "today"' },
  until: {
    kind: 'text',
    help: 'For a calendar: leave out the days after this date, YYYY-MM-DD or "today". "all" leaves out none',
    shownDefault: 'today for html, or else all',
  },
  timeZone: {
    kind: 'text',
    help: 'Where "today" is, such as Europe/Paris',
    shownDefault: "the calendar's own, or UTC",
  },
  language: { ...LANGUAGE, shownDefault: "the pack's own, or en" },
  title: { kind: 'text', help: 'html, pdf: the title of the page or the book' },
  solved: { kind: 'flag', help: 'svg, png: fill in the solution' },
  reveal: { kind: 'flag', help: 'svg, png, pdf: show solutions in their colours' },
  letters: { kind: 'flag', help: 'html, svg, png, pdf: give each colour a letter too, for colour-blind players' },
  black: { kind: 'flag', help: 'svg, png, pdf: letters and greys in place of colours, for printing in black' },
  accent: { kind: 'text', help: 'html: the colour of buttons and highlights, such as "#0a7d5a"' },
  times: { kind: 'flag', help: 'html: offer "Download my times". --no-times leaves it out', shownDefault: 'on' },
  cell: {
    kind: 'number',
    help: 'svg, png: pixels a cell, 10 to 200',
    shownDefault: '32, or less past 8,000 pixels a side',
  },
  paper: {
    kind: 'text',
    help: `pdf: ${Object.keys(PAPERS).join(', ')}, or a trim size such as 6x9in or 148x210mm`,
    shownDefault: USUAL_PAPER,
  },
  interior: {
    kind: 'flag',
    help: 'pdf: the inside of a bound book, with mirrored margins, a copyright page, contents, instructions and chapters',
  },
  chapters: { kind: 'text', help: "pdf: tier, or none to keep the file's order", shownDefault: 'tier with --interior' },
  largePrint: { kind: 'flag', help: 'pdf: text of at least 16 points, and larger cells' },
  author: { kind: 'text', help: "pdf: the book's author" },
  copyright: {
    kind: 'text',
    help: 'pdf: the text of the copyright page, such as a notice and an ISBN, one paragraph a line',
  },
  minCell: {
    kind: 'number',
    help: 'pdf: the smallest cell in millimetres, 1 to 20. A puzzle that needs more room takes several pages',
    shownDefault: `${SMALLEST_CELL.usual}, or ${SMALLEST_CELL.largePrint} in large print`,
  },
  font: { kind: 'path', help: 'pdf: a .ttf or .otf file for scripts that the built-in font lacks' },
  force: { kind: 'flag', help: 'Let --out replace a file that nonoforge did not write' },
  tiers: TIERS,
  ...BATCH_ROWS,
};
