import { LIMITS } from '../../support/limits.js';
import type { AnyPicture } from './picture.js';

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

/** Two keys still add up exactly. */
const KEYS = 2 ** 52;
const ROW_MULTIPLIER = 0x9e3779b1 | 0;
/** Each row's hash, read one way and the other. */
const rightward = new Int32Array(LIMITS.largestSideRead);
const leftward = new Int32Array(LIMITS.largestSideRead);

/**
 * A 52-bit hash that a picture shares with its mirror images, for spotting repeats.
 * It is never stored, so unlike an id it is free to change between releases.
 */
export function mirrorKey(picture: AnyPicture): number {
  const keys = [0, 0, 0, 0];
  // Each colour's cells are hashed alone and added up, so that the key doesn't depend on the palette's order.
  for (const colour of picture.palette === undefined ? [1] : new Set(picture.cells.filter(Boolean))) {
    hashEachRow(picture, colour);
    for (let mirror = 0; mirror < keys.length; mirror++)
      keys[mirror] =
        (keys[mirror] + hashRows(mirror < 2 ? rightward : leftward, picture.height, mirror % 2 === 1)) % KEYS;
  }
  return Math.min(...keys);
}

function hashEachRow({ width, height, cells }: AnyPicture, colour: number): void {
  for (let y = 0; y < height; y++) {
    let right = 1;
    let left = 1;
    for (let x = 0; x < width; x++) {
      right = (Math.imul(right, ROW_MULTIPLIER) + Number(cells[y * width + x] === colour)) | 0;
      left = (Math.imul(left, ROW_MULTIPLIER) + Number(cells[y * width + width - 1 - x] === colour)) | 0;
    }
    rightward[y] = right;
    leftward[y] = left;
  }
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
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}
