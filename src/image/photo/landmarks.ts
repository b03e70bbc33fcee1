import type { Face, Point } from '../raster.js';

/** Where each part starts and ends among the landmarks. */
export const PARTS = {
  jaw: [0, 17],
  brows: [
    [17, 22],
    [22, 27],
  ],
  chin: 8,
  neck: [4, 12],
  bridge: 27,
  noseTip: 30,
  nostrils: [31, 36],
  eyes: [
    [36, 42],
    [42, 48],
  ],
  lips: [48, 60],
  opening: [60, 68],
} as const;

export const partOf = (face: Face, [from, to]: readonly [number, number]): Face => face.slice(from, to);

export function middleOf(points: Face): Point {
  const mean = (axis: number): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}
