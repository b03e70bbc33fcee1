import type { Terminal } from './terminal.js';

const CHARACTERS_A_WRITE = 64 * 1024;

/** Prints a JSON array of any length, one item to a line. Nothing is printed before it fills a write or is closed. */
export class JsonList {
  count = 0;
  private pending: string;

  /** `opening` is the text up to and including the `[`. */
  constructor(
    private readonly terminal: Terminal,
    opening = '[',
  ) {
    this.pending = opening;
  }

  async add(item: unknown): Promise<void> {
    if (this.count++ > 0) this.pending += ',';
    if (this.pending.length < CHARACTERS_A_WRITE) this.pending += '\n';
    else {
      await this.terminal.print(this.pending);
      this.pending = '';
    }
    this.pending += JSON.stringify(item);
  }

  close(closing = ']'): Promise<void> {
    return this.terminal.print(`${this.pending}${this.count === 0 ? '' : '\n'}${closing}`);
  }
}
