import type { Size } from '../core/puzzle/size.js';
import { counted, grouped } from '../support/words.js';
import { unquoted } from './credit-lines.js';
import { checkTextLength, FileFault } from './reading.js';

/** People set a grid's cells and rows apart with these. */
const SPACING = /[\s,|/"'“”‘’]/g;
const TWO_CODE_UNITS = /[\u{10000}-\u{10ffff}]/gu;
const REMARK = /^(?:#|;|\/\/)\s+\p{L}{2}/u;

/** The cells that follow `goal` or `saved`, on one line or several. */
export class NonGrid {
  private cells = '';

  constructor(
    value: string,
    readonly line: number,
    { width = 0, height = 0 }: Partial<Size>,
  ) {
    // Where every character between the quotes is needed, a blank is a cell.
    const inner = unquoted(value);
    this.add(inner !== value && inner.length === width * height ? inner.replaceAll(' ', '0') : value, line);
  }

  add(text: string, line: number): void {
    if (!REMARK.test(text)) this.cells += text.replace(SPACING, '').replace(TWO_CODE_UNITS, '1');
    checkTextLength(this.cells, 'a grid', line);
  }

  /** Where the size is still to come, only the next key ends the grid. */
  wantsMore({ width = Infinity, height = Infinity }: Partial<Size>): boolean {
    return this.cells.length < width * height;
  }

  /** One string a row, with `0` for each blank cell. */
  rows({ width, height }: Size): string[] {
    const count = width * height;
    const { cells } = this;
    if (cells.length !== count) {
      throw new FileFault(this.line, `goal: expected ${counted(count, 'cell')}, got ${grouped(cells.length)}`);
    }
    const zeroed = cells.replace(/[0.]/.test(cells) ? /\./g : /[-_·]/g, '0');
    return Array.from({ length: height }, (_, y) => zeroed.slice(y * width, (y + 1) * width));
  }
}
