import { bitsBelow, highestBit, LONGEST_SHORT_LINE, lowestBit, NOTHING_NEW, type Settled } from '../bits.js';
import { type Line, newlyEmpty, newlyFilled } from './line.js';
import { recalled, recallShortLine } from './short-line-memory.js';

/**
 * Settles a line of a picture by the stretch that is left once its finished ends are cut off, each at an empty cell.
 * The picture's own cells there are a placement of the runs that remain. Undefined where the stretch needs two words.
 */
export function settleOpenStretch({ length, filled, empty }: Line, picture: Int32Array): Settled | undefined {
  let start = -1;
  let end = -1;
  for (let word = 0; word < filled.length; word++) {
    const open = bitsBelow(length, word) & ~(filled[word] | empty[word]);
    if (open === 0) continue;
    if (start < 0) start = 32 * word + lowestBit(open);
    end = 32 * word + highestBit(open) + 1;
  }
  if (start < 0) return NOTHING_NEW;
  if (end - start > LONGEST_SHORT_LINE) return undefined;
  while (start > 0 && (filled[(start - 1) >> 5] >>> (start - 1)) & 1) start--;
  while ((filled[end >> 5] >>> end) & 1) end++;
  const size = end - start;
  if (size > LONGEST_SHORT_LINE) return undefined;

  const at = recallShortLine(size, cut(picture, start, size), cut(filled, start, size), cut(empty, start, size));
  for (let word = 0; word < filled.length; word++) newlyFilled[word] = newlyEmpty[word] = 0;
  paste(recalled[at + 1], newlyFilled, start);
  paste(recalled[at + 2], newlyEmpty, start);
  return recalled[at] as Settled;
}

function cut(words: Int32Array, start: number, size: number): number {
  const above = (words[(start + size) >> 5] << 1) << ~start;
  return ((words[start >> 5] >>> start) | above) & ~(-1 << size);
}

function paste(bits: number, words: Int32Array, start: number): void {
  words[start >> 5] = bits << start;
  const above = (bits >>> 1) >>> ~start;
  if (above !== 0) words[(start >> 5) + 1] = above;
}
