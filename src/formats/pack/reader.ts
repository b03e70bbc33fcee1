import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { badOption } from '../../support/errors.js';
import { openText, type TextSource } from '../../support/files/text-source.js';
import { LIMITS } from '../../support/limits.js';
import { PACK_FORMAT, type Pack, type PackHeader, type PackVersion, tooManyPuzzles } from './format.js';
import { PackScanner } from './scanner.js';
import { checkVersion, headerOf, parsePuzzle } from './validate-pack.js';

/** The JSON of some consecutive puzzles, unparsed so that a worker can do that. `first` counts from 0. */
export interface PuzzleTexts {
  readonly name: string;
  readonly version: PackVersion;
  readonly first: number;
  readonly texts: readonly string[];
}

/** Streams a pack in any JSON layout. Each call of `puzzles` or `texts` reads the file from its start. */
export class PackReader {
  private constructor(
    private readonly source: TextSource,
    /** Fields that follow the puzzles in the file are here only once the puzzles have been read. */
    public header: PackHeader,
  ) {}

  /** Reads far enough to know that this is a pack of a version that this release reads. */
  static async open(file: string | TextSource): Promise<PackReader> {
    const source = typeof file === 'string' ? await openText(file) : file;
    const scanner = new PackScanner(source.name);
    for await (const chunk of source.chunks()) {
      // A later version may be laid out in ways that the scanner can't follow, and the version is the real cause.
      const [, version] = /^\s*\{\s*"format":\s*"nonoforge-pack",\s*"version":\s*(\d+)\s*[,}]/.exec(chunk) ?? [];
      if (version) checkVersion({ format: PACK_FORMAT, version: Number(version) }, source.name);
      const hadOpened = scanner.opening !== '';
      scanner.push(chunk);
      const fields = scanner.opening !== '' && !hadOpened ? scanner.fields(false) : {};
      if ('format' in fields && 'version' in fields && 'recipe' in fields)
        return new PackReader(source, headerOf(fields, source.name));
    }
    return new PackReader(source, headerOf(scanner.fields(true), source.name));
  }

  async *texts(): AsyncGenerator<PuzzleTexts> {
    const { name } = this.source;
    const scanner = new PackScanner(name);
    let first = 0;
    for await (const chunk of this.source.chunks()) {
      const texts = scanner.push(chunk);
      if (first + texts.length > LIMITS.puzzlesInPack) throw tooManyPuzzles(`${name}:`);
      if (texts.length > 0) yield { name, version: this.header.version, first, texts };
      first += texts.length;
    }
    this.header = headerOf(scanner.fields(true), name);
  }

  /** Each puzzle with its shape checked. Nothing is solved. */
  async *puzzles(): AsyncGenerator<Puzzle> {
    for await (const [puzzle] of this.records()) yield puzzle;
  }

  /** With each puzzle comes its own text. */
  async *records(): AsyncGenerator<[Puzzle, string]> {
    for await (const { name, version, first, texts } of this.texts()) {
      for (const [offset, text] of texts.entries()) yield [parsePuzzle(text, name, first + offset, version), text];
    }
  }
}

/** Only spacing goes. Parsing and writing again would round a long number in a field of the user's own. */
export function oneLine(json: string): string {
  return /[\r\n]/.test(json.trim()) ? json.replace(/("[^"\\]*(?:\\.[^"\\]*)*")|\s+/g, '$1') : json.trim();
}

/** Reads a whole pack into memory, with its shape checked. Nothing is solved. */
export async function readPack(file: string): Promise<Pack> {
  if (typeof file !== 'string') throw badOption('file', 'the path of a pack', file);
  const reader = await PackReader.open(file);
  const puzzles: Puzzle[] = [];
  for await (const puzzle of reader.puzzles()) puzzles.push(puzzle);
  return { ...reader.header, puzzles };
}
