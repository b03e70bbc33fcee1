import { isColoured } from '../core/puzzle/clues.js';
import { designOf } from '../core/puzzle/design.js';
import type { StatedPuzzle } from '../core/puzzle/puzzle.js';
import { badOption, NonoforgeError } from '../support/errors.js';
import { type FoundFile, findFiles } from '../support/files/find-files.js';
import { openText, tooLarge } from '../support/files/text-source.js';
import { LIMITS } from '../support/limits.js';
import type { WarningOption } from '../support/option-table.js';
import { PackReader, type PuzzleTexts } from './pack/reader.js';
import { parsePuzzle } from './pack/validate-pack.js';
import { FileFault } from './reading.js';
import { detectFormat, headOf, mayHoldPuzzles, whyUnknown } from './sniff-puzzles.js';

/** Some consecutive puzzles of one file, as plain data that can go to a worker. `first` counts from 0. */
export type PuzzleBatch =
  PuzzleTexts | (Pick<PuzzleTexts, 'name' | 'first'> & { readonly puzzles: readonly StatedPuzzle[] });

/** A file of puzzles in any format that nonoforge reads. */
export interface PuzzleFile {
  /** As messages name it. */
  readonly name: string;
  /** Present where the file is a pack. */
  readonly pack?: PackReader;
  /** Reads from the start on each call. */
  batches(): AsyncIterable<PuzzleBatch>;
}

/** Puzzles from elsewhere may each need a long search, so batches are small and the threads share them. */
const BATCH_CELLS = 4000;

/** Expands files, folders and globs to the puzzle files among them. A file that is named outright is always kept. */
export async function findPuzzleFiles(inputs: readonly string[], signal?: AbortSignal): Promise<FoundFile[]> {
  const kept: FoundFile[] = [];
  for (const input of inputs) {
    const before = kept.length;
    for (const file of await findFiles([input])) {
      signal?.throwIfAborted();
      if (file.named || (await mayHoldPuzzles(file.path))) kept.push(file);
    }
    if (kept.length === before) throw new NonoforgeError(`${input}: it holds no puzzle files`);
  }
  return kept;
}

/** Opens a file, or standard input for `-`, and tells its format by its content. */
export async function openPuzzles(path: string, { onWarning }: WarningOption = {}): Promise<PuzzleFile> {
  const source = await openText(path);
  const { name } = source;
  const head = await headOf(source);
  const { isPack } = await import('./json.js');
  const pack = isPack(head) ? await PackReader.open(source) : undefined;
  if (pack) return { name, pack, batches: () => pack.texts() };
  const format = await detectFormat(head, name);
  if (format === undefined) throw new NonoforgeError(`${name}: ${whyUnknown(head, name)}`);
  if (format.whole && source.bytes > LIMITS.bytesParsedWhole)
    throw tooLarge(name, 'XML, plain JSON or PBM; split it into several files');
  // A file may be read several times over.
  const told = new Set<string>();
  const warn = (message: string): void => {
    if (!told.has(message)) onWarning?.(`${name}: ${message}`);
    told.add(message);
  };
  const read = (): AsyncIterable<StatedPuzzle> =>
    format.read(format.isBytes?.(head) ? source.raw() : source.chunks(), warn);
  return { name, batches: () => batchesOf(name, read()) };
}

async function* batchesOf(name: string, stated: AsyncIterable<StatedPuzzle>): AsyncGenerator<PuzzleBatch> {
  let first = 0;
  let puzzles: StatedPuzzle[] = [];
  let cells = 0;
  try {
    for await (const puzzle of stated) {
      puzzles.push(puzzle);
      cells += puzzle.rows.length * puzzle.columns.length;
      if (cells < BATCH_CELLS) continue;
      yield { name, first, puzzles };
      first += puzzles.length;
      puzzles = [];
      cells = 0;
    }
  } catch (error) {
    throw error instanceof FileFault ? new NonoforgeError(`${name}: ${error.message}`) : error;
  }
  if (puzzles.length > 0) yield { name, first, puzzles };
  else if (first === 0) throw new NonoforgeError(`${name}: the file holds no puzzle`);
}

/** A batch's puzzles. For a pack this does the parsing, so call it on the thread that does the work. */
export function puzzlesIn(batch: PuzzleBatch): readonly StatedPuzzle[] {
  if ('puzzles' in batch) return batch.puzzles;
  return batch.texts.map((text, offset) => {
    const stored = parsePuzzle(text, batch.name, batch.first + offset, batch.version);
    const { rows, columns, solution, title, author, copyright, license } = stored;
    const stated = { rows, columns, solution, title, author, copyright, license, stored };
    return isColoured(stored) ? { ...stated, ...designOf(stored) } : stated;
  });
}

/** The puzzles of a file in any format, as the file states them. Plain JSON, PBM and pipes are loaded whole. */
export async function* readPuzzles(file: string, options: WarningOption = {}): AsyncGenerator<StatedPuzzle> {
  if (typeof file !== 'string') throw badOption('file', 'a path, or "-" for standard input', file);
  for await (const batch of (await openPuzzles(file, options)).batches()) yield* puzzlesIn(batch);
}
