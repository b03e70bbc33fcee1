import { LIMITS } from '../../support/limits.js';
import { type AnyPicture, usesSeveralColours } from './picture.js';

/** The share of cells that differ from their mirror image, about whichever axis matches better. 0 is symmetric. */
export function asymmetry({ width, height, cells }: AnyPicture): number {
  let leftToRight = 0;
  let topToBottom = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = cells[y * width + x];
      leftToRight += Number(cell !== cells[y * width + width - 1 - x]);
      topToBottom += Number(cell !== cells[(height - 1 - y) * width + x]);
    }
  }
  return Math.min(leftToRight, topToBottom) / cells.length;
}

const ROW_MULTIPLIER = 0x9e3779b1 | 0;
/** Each row's hash, read one way and the other. */
const rightward = new Int32Array(LIMITS.largestSideRead);
const leftward = new Int32Array(LIMITS.largestSideRead);

/**
 * A 53-bit hash that a picture shares with its mirror images, for spotting repeats.
 * It is never stored, so unlike an id it is free to change between releases.
 */
export function mirrorKey(picture: AnyPicture): number {
  if (usesSeveralColours(picture))
    return Math.min(...MIRRORS.map(([across, down]) => colourKey(picture, across, down)));
  const { width, height } = picture;
  const cells = picture.palette === undefined ? picture.cells : picture.cells.map(Math.sign);
  for (let y = 0; y < height; y++) {
    const first = y * width;
    const last = first + width - 1;
    let right = 1;
    let left = 1;
    for (let x = 0; x < width; x++) {
      right = (Math.imul(right, ROW_MULTIPLIER) + cells[first + x]) | 0;
      left = (Math.imul(left, ROW_MULTIPLIER) + cells[last - x]) | 0;
    }
    rightward[y] = right;
    leftward[y] = left;
  }
  const downward = Math.min(hashRows(rightward, height, false), hashRows(leftward, height, false));
  return Math.min(downward, hashRows(rightward, height, true), hashRows(leftward, height, true));
}

const MIRRORS = [false, true].flatMap((across) => [false, true].map((down) => [across, down]));

/** Colours are numbered as they come in this mirror image, so that the key doesn't depend on the palette's order. */
function colourKey({ width, height, cells }: AnyPicture, across: boolean, down: boolean): number {
  const numbers = [0];
  let colours = 0;
  for (let y = 0; y < height; y++) {
    let hash = 1;
    for (let x = 0; x < width; x++) {
      const cell = cells[(down ? height - 1 - y : y) * width + (across ? width - 1 - x : x)];
      numbers[cell] ??= ++colours;
      hash = (Math.imul(hash, ROW_MULTIPLIER) + numbers[cell]) | 0;
    }
    rightward[y] = hash;
  }
  return hashRows(rightward, height, false);
}

function hashRows(rows: Int32Array, count: number, upward: boolean): number {
  let low = 0;
  let high = 1;
  for (let y = 0; y < count; y++) {
    const row = rows[upward ? count - 1 - y : y];
    low = Math.imul(low ^ row, 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high + row, 0xc2b2ae35);
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
