import type { Picture } from '../../src/core/puzzle/picture.js';

const NEAR = 0.05;

/** The indexes of the pictures that differ from another, or from its mirror image, in at most 5% of their cells. */
export function nearDuplicates(pictures: readonly Picture[]): number[] {
  const near = new Set<number>();
  pictures.forEach((picture, index) => {
    const most = Math.floor(NEAR * picture.cells.length);
    const images = mirrorImages(picture);
    for (let other = 0; other < index; other++) {
      if (images.some((image) => isWithin(most, image, pictures[other].cells))) near.add(other).add(index);
    }
  });
  return [...near].sort((a, b) => a - b);
}

function mirrorImages({ width, cells }: Picture): Uint8Array[] {
  const flipped = cells.map((_, cell) => cells[cell + width - 1 - 2 * (cell % width)]);
  return [cells, flipped, cells.slice().reverse(), flipped.slice().reverse()];
}

function isWithin(most: number, a: Uint8Array, b: Uint8Array): boolean {
  let differences = 0;
  for (let cell = 0; cell < a.length && differences <= most; cell++) differences += a[cell] ^ b[cell];
  return differences <= most;
}
