import { type Clues, isColoured } from '../core/puzzle/clues.js';
import type { StatedPuzzle } from '../core/puzzle/puzzle.js';
import { NonoforgeError, refusalIn } from '../support/errors.js';
import { grouped, megabytes } from '../support/words.js';
import type { Writer } from './format.js';

/** For the writers of formats that know only black and white. */
export function refuseColour(puzzle: Clues, format: string): void {
  if (isColoured(puzzle)) throw new NonoforgeError(`${format} cannot hold a colour puzzle; export it as non, xml or g`);
}

/** Gives one file's text a puzzle at a time, and refuses to make a file too large to be read back. */
export class TextFileWriter {
  private count = 0;
  private bytes = 0;

  /** `name` is the file as messages name it. */
  constructor(
    private readonly writer: Writer,
    private readonly name: string,
  ) {}

  /** The text to append for the next puzzle. */
  add(puzzle: StatedPuzzle): string {
    const { opening = '', separator = '', closing = '', largestFile = Infinity, write } = this.writer;
    let text = this.count++ === 0 ? opening : separator;
    if (this.writer.holdsOne && this.count > 1)
      throw this.fault(': a file in this format holds only one; export to a folder, with a "/" at the end of --out');
    try {
      text += write(puzzle);
    } catch (error) {
      throw this.fault(`: ${refusalIn(error)}`);
    }
    this.bytes += Buffer.byteLength(text);
    if (this.bytes + closing.length <= largestFile) return text;
    const limit = `the limit of ${megabytes(largestFile)} for reading it back`;
    throw this.fault(` takes the file past ${limit}; export to a folder, or in another format`);
  }

  /** The text that ends a file of one puzzle or more. */
  end(): string {
    return this.writer.closing ?? '';
  }

  private fault(cause: string): NonoforgeError {
    return new NonoforgeError(`${this.name}: puzzle ${grouped(this.count)}${cause}`);
  }
}
