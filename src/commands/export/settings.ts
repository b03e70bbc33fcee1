import type { BookDesign } from '../../render/book/book.js';
import { parsePaper, SMALLEST_CELL, USUAL_PAPER } from '../../render/book/paper.js';
import type { Cue } from '../../render/inks.js';
import { badOption, NonoforgeError } from '../../support/errors.js';
import { flagName } from '../../support/option-table.js';
import { chooseName, wholeNumber } from '../../support/options.js';
import { grouped } from '../../support/words.js';
import { EXPORT_FORMATS, type ExportFormat, formatOfExtension } from './export-formats.js';
import type { ExportOptions } from './options.js';

/** The options that need no file, checked and with their defaults. */
export interface ExportSettings {
  readonly format: ExportFormat;
  readonly title?: string;
  readonly show: 'blank' | 'solved' | 'reveal';
  readonly cue: Cue;
  readonly cell?: number;
  readonly accent?: string;
  readonly book: BookDesign;
}

const APPLIES_TO = {
  title: ['html', 'pdf'],
  solved: ['svg', 'png'],
  reveal: ['svg', 'png', 'pdf'],
  letters: ['html', 'svg', 'png', 'pdf'],
  black: ['svg', 'png', 'pdf'],
  accent: ['html'],
  times: ['html'],
  cell: ['svg', 'png'],
  paper: ['pdf'],
  minCell: ['pdf'],
  font: ['pdf'],
  interior: ['pdf'],
  chapters: ['pdf'],
  largePrint: ['pdf'],
  author: ['pdf'],
  copyright: ['pdf'],
} as const satisfies Partial<Record<keyof ExportOptions, readonly ExportFormat[]>>;

export const CELL_PIXELS = { least: 10, most: 200 } as const;
const LONGEST_NAME = 120;
const LONGEST_NOTICE = 1000;

export function settingsOf(options: ExportOptions): ExportSettings {
  if (options.out === '-') throw badOption('--out', 'a file or a folder (an export is never printed)', options.out);
  const { cell, accent, black, letters, reveal, solved } = options;
  const title = someText('--title', options.title, LONGEST_NAME);
  const format = formatOf(options);
  for (const [option, formats] of Object.entries<readonly ExportFormat[]>(APPLIES_TO)) {
    const value = options[option as keyof typeof APPLIES_TO];
    if (value === undefined || value === false || formats.includes(format)) continue;
    throw new NonoforgeError(`--${flagName(option)}: it applies to --format ${formats.join(' or ')}, not to ${format}`);
  }
  if (black && reveal) throw new NonoforgeError('--black: it prints no colours, so it cannot go with --reveal');
  return {
    format,
    title,
    show: reveal ? 'reveal' : solved ? 'solved' : 'blank',
    cue: black ? 'black' : letters ? 'letters' : 'colour',
    cell: cell === undefined ? undefined : wholeNumber('--cell', cell, CELL_PIXELS.least, CELL_PIXELS.most),
    accent: accent === undefined ? undefined : hexColour('--accent', accent),
    book: bookOf(options),
  };
}

function formatOf({ format, out = '' }: ExportOptions): ExportFormat {
  if (format !== undefined) return chooseName('--format', format, EXPORT_FORMATS);
  const implied = formatOfExtension(out);
  if (implied === undefined) throw new NonoforgeError(`export needs --format: one of ${EXPORT_FORMATS.join(', ')}`);
  return implied;
}

function bookOf(options: ExportOptions): BookDesign {
  const { paper = USUAL_PAPER, interior = false, largePrint = false } = options;
  const { chapters = interior ? 'tier' : 'none', minCell = SMALLEST_CELL[largePrint ? 'largePrint' : 'usual'] } =
    options;
  return {
    paper: parsePaper(paper),
    interior,
    largePrint,
    byTier: chooseName('--chapters', chapters, ['tier', 'none']) === 'tier',
    smallestCell: millimetres(minCell),
    author: someText('--author', options.author, LONGEST_NAME),
    copyright: someText('--copyright', options.copyright, LONGEST_NOTICE),
  };
}

function someText(option: string, text: string | undefined, longest: number): string | undefined {
  if (text === undefined) return undefined;
  if (typeof text !== 'string' || text.trim() === '') throw badOption(option, 'some text', text);
  if (text.length > longest) throw badOption(option, `at most ${grouped(longest)} characters`, text);
  return text;
}

function hexColour(option: string, typed: string): string {
  const digits = /^\s*#?([\da-f]{3}|[\da-f]{6})\s*$/i.exec(typed)?.[1].toLowerCase();
  if (digits === undefined) throw badOption(option, 'a colour such as "#0a7d5a", in quotes', typed);
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

function millimetres(typed: number | string): number {
  const value = Number(
    String(typed)
      .replace(',', '.')
      .replace(/mm\s*$/i, ''),
  );
  if (value >= 1 && value <= 20) return value;
  throw badOption('--min-cell', 'millimetres from 1 to 20', typed);
}
