import type { AnyPicture } from '../../src/core/puzzle/picture.js';

const LARGEST_LOOSE_SHARE = 0.02;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const AROUND = [...SIDES, [1, 1], [1, -1], [-1, 1], [-1, -1]];

/** The cells of small islands that stand in the outer background. Filled cells that meet at a corner count as touching. */
export function looseCells({ width, height, cells }: AnyPicture): number[] {
  const beside = (cell: number, steps: number[][]): number[] =>
    steps
      .map(([across, down]) => [(cell % width) + across, Math.floor(cell / width) + down])
      .filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height)
      .map(([x, y]) => y * width + x);
  const flood = (starts: number[], steps: number[][], filled: boolean): Set<number> => {
    const reached = new Set(starts);
    for (const cell of reached)
      for (const next of beside(cell, steps)) if (cells[next] > 0 === filled) reached.add(next);
    return reached;
  };
  const all = [...cells.keys()];
  const outside = flood(
    all.filter((cell) => !cells[cell] && beside(cell, SIDES).length < SIDES.length),
    SIDES,
    false,
  );
  const seen = new Set<number>();
  return all.flatMap((first) => {
    if (!cells[first] || seen.has(first)) return [];
    const island = [...flood([first], AROUND, true)];
    for (const cell of island) seen.add(cell);
    const isOutside = island.some((cell) => beside(cell, SIDES).some((next) => outside.has(next)));
    return isOutside && island.length <= LARGEST_LOOSE_SHARE * cells.length ? island : [];
  });
}
