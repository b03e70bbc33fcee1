import type { StatedPuzzle } from '../core/puzzle/puzzle.js';
import { type Chunks, checkTextLength } from './reading.js';

/** Reads a format line by line. Each method returns the puzzle that it completes, if any. */
export interface LineParser {
  /** `text` has no line break. `line` counts from 1. */
  take(text: string, line: number): StatedPuzzle | undefined;
  end?(): StatedPuzzle | undefined;
}

export async function* readByLine(chunks: Chunks, parser: LineParser): AsyncGenerator<StatedPuzzle> {
  let line = 1;
  let unfinished = '';
  for await (const chunk of withPlainBreaks(chunks)) {
    let from = 0;
    for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n', from)) {
      const puzzle = parser.take(unfinished + chunk.slice(from, end), line++);
      if (puzzle) yield puzzle;
      unfinished = '';
      from = end + 1;
    }
    unfinished += chunk.slice(from);
    checkTextLength(unfinished, 'one line', line);
  }
  const last = unfinished === '' ? undefined : parser.take(unfinished, line);
  if (last) yield last;
  const closed = parser.end?.();
  if (closed) yield closed;
}

/** The same text with `\n` for every line break, even one that falls across two chunks. */
export async function* withPlainBreaks(chunks: Chunks): AsyncGenerator<string> {
  let held = '';
  for await (const chunk of chunks) {
    const text = held + chunk;
    held = text.endsWith('\r\r') ? '\r\r' : text.endsWith('\r') ? '\r' : '';
    yield plainBreaks(text.slice(0, text.length - held.length));
  }
  if (held !== '') yield plainBreaks(held);
}

/**
 * CR CR LF is one break that was converted twice, and must not become an empty line, which can be a clue.
 * Ctrl-Z is how DOS programs end a file.
 */
export function plainBreaks(text: string): string {
  return text.replace(/\r\r\n|\r\n?/g, '\n').replaceAll('\x1a', '');
}

export function countBreaks(text: string): number {
  return text.match(/\n/g)?.length ?? 0;
}

/** A line that people add to a list or a `.non` file as a remark. */
export function isComment(text: string): boolean {
  return /^(?:#|\/\/|;)/.test(text);
}
