import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { badOption } from '../../support/errors.js';
import { openText, type TextSource } from '../../support/files/text-source.js';
import { LIMITS } from '../../support/limits.js';
import type { Pack, PackHeader, PackVersion } from './format.js';
import { PackScanner } from './scanner.js';
import { missingPuzzles, parsePuzzle, tooManyPuzzles, validateHeader } from './validate-pack.js';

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
    const { fields } = scanner;
    const enough = (): boolean => scanner.sawPuzzles && 'format' in fields && 'version' in fields && 'recipe' in fields;
    try {
      for await (const chunk of source.chunks()) {
        scanner.push(chunk);
        if (enough()) break;
      }
      if (!enough()) scanner.end();
    } catch (error) {
      // A later version may be laid out in ways that this scanner can't follow, and the version is the real cause.
      if ('format' in fields && 'version' in fields) validateHeader(fields, source.name);
      throw error;
    }
    const header = validateHeader({ ...fields }, source.name);
    if (!scanner.sawPuzzles) throw missingPuzzles(source.name);
    return new PackReader(source, header);
  }

  async *texts(): AsyncGenerator<PuzzleTexts> {
    const { name } = this.source;
    const scanner = new PackScanner(name);
    let first = 0;
    for await (const chunk of this.source.chunks()) {
      const texts = scanner.push(chunk);
      if (first + texts.length > LIMITS.puzzlesInPack) throw tooManyPuzzles(name);
      if (texts.length > 0) yield { name, version: this.header.version, first, texts };
      first += texts.length;
    }
    scanner.end();
    this.header = validateHeader({ ...scanner.fields }, name);
  }

  /** Each puzzle with its shape checked. Nothing is solved. */
  async *puzzles(): AsyncGenerator<Puzzle> {
    for await (const { name, version, first, texts } of this.texts()) {
      for (const [offset, text] of texts.entries()) yield parsePuzzle(text, name, first + offset, version);
    }
  }
}

/** Reads a whole pack into memory, with its shape checked. Nothing is solved. */
export async function readPack(file: string): Promise<Pack> {
  if (typeof file !== 'string') throw badOption('file', 'the path of a pack', file);
  const reader = await PackReader.open(file);
  const puzzles: Puzzle[] = [];
  for await (const puzzle of reader.puzzles()) puzzles.push(puzzle);
  return { ...reader.header, puzzles };
}
