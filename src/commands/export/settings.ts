import type { BookDesign } from '../../render/book/book.js';
import { parsePaper, SMALLEST_CELL, USUAL_PAPER } from '../../render/book/paper.js';
import type { Cue } from '../../render/inks.js';
import { badOption, NonoforgeError } from '../../support/errors.js';
import { flagName, type ValuesOf } from '../../support/option-table.js';
import { chooseName } from '../../support/options.js';
import { EXPORT_FORMATS, type ExportFormat, formatOfExtension } from './export-formats.js';
import { EXPORT_OPTIONS } from './options.js';

type Options = ValuesOf<typeof EXPORT_OPTIONS>;

/** What the options come to when they are taken together. It is plain data, so it can go to a worker. */
export interface ExportSettings extends Pick<Options, 'title' | 'cell' | 'accent'> {
  readonly format: ExportFormat;
  readonly show: 'blank' | 'solved' | 'reveal';
  readonly cue: Cue;
  readonly book: BookDesign;
}

export function settingsOf(options: Options): ExportSettings {
  const { out = '', format = formatOfExtension(out), title, cell, accent, black, letters, reveal, solved } = options;
  if (out === '-') throw badOption('--out', 'a file or a folder (an export is never printed)', out);
  if (format === undefined) throw new NonoforgeError(`export needs --format: one of ${EXPORT_FORMATS.join(', ')}`);
  for (const [key, { help = '' }] of Object.entries(EXPORT_OPTIONS)) {
    const formats: string[] = /^([a-z, ]+):/.exec(help)?.[1].split(', ') ?? [format];
    if (!options[key as keyof Options] || formats.includes(format)) continue;
    throw new NonoforgeError(`--${flagName(key)}: it applies to --format ${formats.join(' or ')}, not to ${format}`);
  }
  if (black && reveal) throw new NonoforgeError('--black: it prints no colours, so it cannot go with --reveal');
  const show = reveal ? 'reveal' : solved ? 'solved' : 'blank';
  const cue = black ? 'black' : letters ? 'letters' : 'colour';
  return { format, title, cell, accent, show, cue, book: bookOf(options) };
}

function bookOf({ paper = USUAL_PAPER, interior = false, largePrint = false, ...options }: Options): BookDesign {
  const { chapters = interior ? 'tier' : 'none', minCell, author, copyright } = options;
  const byTier = chooseName('--chapters', chapters, ['tier', 'none']) === 'tier';
  const smallestCell = minCell ?? SMALLEST_CELL[largePrint ? 'largePrint' : 'usual'];
  return { paper: parsePaper(paper), interior, largePrint, byTier, smallestCell, author, copyright };
}
