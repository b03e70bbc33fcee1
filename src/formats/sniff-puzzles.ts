import { basename, extname } from 'node:path';
import { Readable } from 'node:stream';
import type { Clues } from '../core/puzzle/clues.js';
import { quote } from '../support/errors.js';
import { openText, type TextSource } from '../support/files/text-source.js';
import type { FileFormat, Likeness, LineFormat } from './format.js';
import { isComment, plainBreaks, readByLine } from './lines.js';
import { FileFault, HEAD_LENGTH, unexpected } from './reading.js';
import { FORMATS } from './table.js';

/** Documents, settings and programs may quote a puzzle without being one. */
const DOCUMENT_NAME =
  /^(?:readme|licen[cs]e|copying|changelog)(?:\.txt)?$|\.(?:md|markdown|rst|tex|html?|svg|css|log|lock|toml|ya?ml|ini|cfg|conf|[cm]?[jt]sx?|py|rb|php|pl|lua|[ch](?:pp)?|cs|rs|go|java|(?:ba|z)?sh|bat|cmd|ps1)$/i;
/** The heading of a section as in an INI file, or a program's assignment of a list. */
const FOREIGN_LINE = /^[ \t]*\[[a-z][\w .-]*\][ \t]*$|^[\w .]+= *[[{(]/im;
const IMAGE_NAME = /\.(?:png|jpe?g|gif|webp|avif|tiff?|bmp|hei[cf])$/i;

type Detected = FileFormat & { readonly likeness: Likeness };

/** The format of a file by its start and its name. Among formats that are as sure, the first in the table wins. */
export async function detectFormat(head: string, name: string): Promise<Detected | undefined> {
  const text = plainBreaks(head);
  const loaded = await Promise.all(FORMATS.map(async ({ load }) => (await load()).format));
  const list = listOf(loaded.filter((format) => 'parse' in format));
  let likely: FileFormat | undefined;
  for (const format of new Set(loaded.map((each) => ('parse' in each ? list : each)))) {
    const likeness = format.sniff(text, name);
    if (likeness === 'likely') likely ??= format;
    else if (likeness) return { ...format, likeness };
  }
  // Other games' levels share words such as "rows" with ours, so one that fails to read is foreign, not damaged.
  const isStranger = FOREIGN_LINE.test(text) || DOCUMENT_NAME.test(basename(name));
  return likely && (!isStranger || (await startsSoundly(likely, text))) ? { ...likely, likeness: 'likely' } : undefined;
}

/** A file whose lines may each be in any of these formats. */
function listOf(formats: readonly LineFormat[]): FileFormat {
  const formatOf = (text: string): LineFormat | undefined => formats.find(({ matches }) => matches(text));
  const parseLine = (text: string, line: number): Clues | undefined => {
    if (text === '' || isComment(text)) return undefined;
    const format = formatOf(text);
    if (format) return format.parse(text, line);
    const expected = formats.map(({ lineCalled }) => lineCalled).join(' or ');
    throw unexpected(line, expected, text);
  };
  return {
    // Any one line marks a list, so that a list with a damaged first line is still told.
    sniff: (head) => (head.split('\n').some((text) => formatOf(text.trim())) ? 'likely' : undefined),
    read: (chunks) => readByLine(chunks, { take: (text, line) => parseLine(text.trim(), line) }),
  };
}

/** The start of a file, enough to tell its format by. It may be no text, or in an encoding that reading refuses. */
export async function headOf(source: TextSource): Promise<string> {
  let head = '';
  for await (const chunk of source.chunks({ fatal: false })) {
    head += chunk;
    if (head.length >= HEAD_LENGTH) head = head.trimStart();
    if (head.length >= HEAD_LENGTH) break;
  }
  // Without its zeros, text in UTF-32 or unmarked UTF-16 is still told, and so is reported rather than passed over.
  return (/^\0*[ -~\s]\0+[ -~\s]\0/.test(head) ? head.replaceAll('\0', '') : head).slice(0, HEAD_LENGTH);
}

/** Why a file is in no format. */
export function whyUnknown(head: string, name: string): string {
  if (head !== '' && IMAGE_NAME.test(name)) return 'not a puzzle file: it is an image; convert makes puzzles of images';
  if (head.includes('\0'))
    return `not a puzzle file: it is ${/\.(?:gz|zip)$/i.test(name) ? 'compressed; unpack it first' : 'not text'}`;
  const lines = plainBreaks(head).split('\n');
  const first = lines.findIndex((text) => text.trim() !== '');
  if (first < 0) return 'the file is empty';
  const expected = ['a pack', ...FORMATS.map(({ called }) => called)].join(', ');
  return `line ${first + 1}: not a puzzle file in a format that nonoforge reads: expected ${expected}, got ${quote(lines[first].trim())}`;
}

/**
 * False only for a file in a folder that is clearly something else. Whatever might be a broken puzzle file is kept, so
 * that reading it reports the cause.
 */
export async function mayHoldPuzzles(path: string): Promise<boolean> {
  const name = path.toLowerCase();
  const unpacked = extname(name.replace(/\.gz$/, ''));
  if (FORMATS.some(({ extensions }) => extensions?.includes(unpacked))) return true;
  if (DOCUMENT_NAME.test(basename(path))) return false;
  const head = await openText(path)
    .then(headOf)
    .catch(() => undefined);
  if (head === undefined) return !IMAGE_NAME.test(path);
  const format = await detectFormat(head, path);
  const shared = FORMATS.some(({ sharedExtension }) => sharedExtension === extname(name));
  if (format?.likeness === 'foreign') return false;
  if (shared || format === undefined) return shared;
  if (head.startsWith('#!') || (head.includes('\0') && !name.endsWith('.txt') && !head.startsWith('P4'))) return false;
  return format.likeness === 'certain' || isLargelyData(head) || startsSoundly(format, head);
}

/** A clue, a row of cells, a game ID or a link: anything but words. */
const DATA_LINE = /^(?=.*[\d#])(?!.*\p{L}{3})|\/(?:p|pattern)(?:\.html)?[?#]/u;
const LEAST_SHARE_OF_DATA = 1 / 3;

/** True of a damaged puzzle file, and false of notes or settings with a line such as `width 4`. */
function isLargelyData(head: string): boolean {
  const lines = plainBreaks(head)
    .split('\n')
    .filter((text) => /[^\s#=-]/.test(text));
  return lines.length > 0 && lines.filter((text) => DATA_LINE.test(text)).length >= LEAST_SHARE_OF_DATA * lines.length;
}

async function startsSoundly(format: FileFormat, head: string): Promise<boolean> {
  try {
    for await (const _ of format.read(Readable.from([head]))) return true;
  } catch (error) {
    if (!(error instanceof FileFault)) throw error;
  }
  return false;
}
