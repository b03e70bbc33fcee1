import type { Clues } from '../core/puzzle/clues.js';
import type { StatedPuzzle } from '../core/puzzle/puzzle.js';
import type { Chunks } from './reading.js';

/** What a format's file exports as `format`. */
export type Format = FileFormat | LineFormat;

export type Likeness = 'certain' | 'foreign' | 'likely';

/** Tells of something that was read, but may have been meant otherwise. */
export type Warn = (message: string) => void;

export interface FileFormat {
  /**
   * Whether a file that starts with `head` is for this reader, be it sound or broken. `certain` wins over the `likely`
   * of any row. So does `foreign`: the syntax is this format's, but the file clearly holds no puzzles.
   */
  sniff(head: string, name: string): Likeness | undefined;
  /** The file is subject to the limit for files that are parsed whole. */
  readonly whole?: boolean;
  /** Whether a file that starts so is not text, and must come as one character a byte. */
  isBytes?(head: string): boolean;
  /** Yields each puzzle as soon as its text has arrived. Throws a `FileFault` at the first thing wrong. */
  read(chunks: Chunks, warn?: Warn): AsyncIterable<StatedPuzzle>;
}

/** A format of one line a puzzle. All such formats may share a file. */
export interface LineFormat {
  /** As messages call one line. */
  readonly lineCalled: string;
  matches(text: string): boolean;
  parse(text: string, line: number): Clues;
}

/** What a format's file exports as `writer`. A file is `opening`, the puzzles with `separator` between, `closing`. */
export interface Writer {
  readonly opening?: string;
  readonly separator?: string;
  readonly closing?: string;
  /** In bytes, where the format has a limit on what is read. */
  readonly largestFile?: number;
  /** The format has no way to part one puzzle from the next. */
  readonly holdsOne?: boolean;
  /** Ends with a line break. Throws where the format can't hold the puzzle. */
  write(puzzle: StatedPuzzle): string;
}
