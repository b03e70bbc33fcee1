import { type Canvas, Role } from './canvas.js';

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** Takes out what rounding leaves and a pixel artist would not: stray cells, pinholes, and single bumps or dents on a flat edge. */
export function tidy(canvas: Canvas): void {
  const { width, height, ink, roles, colours } = canvas;
  const changes: [cell: number, like: number][] = [];
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      const alike = ink[cell] ? canvas.inkAround(x, y) : 4 - canvas.inkAround(x, y);
      if (alike > 1 || roles[cell] >= Role.opening) continue;
      const side = SIDES.find(
        ([across, down]) =>
          canvas.has(x + across, y + down) &&
          canvas.inkAt(x + across, y + down) !== ink[cell] &&
          (alike === 0 || isBump(canvas, x, y, across, down)),
      );
      if (side === undefined) continue;
      const like = cell + side[0] + side[1] * width;
      // A dot on paper was drawn on purpose, and so was a line that runs on through a corner.
      const isMeant = ink[cell]
        ? alike === 0 && (roles[like] !== Role.backdrop || canvas.inkAtCorners(x, y) > 1)
        : roles[cell] === Role.seam;
      if (!isMeant) changes.push([cell, like]);
    }
  }
  for (const [cell, like] of changes) canvas.set(cell, ink[cell] ^ 1, colours[like], roles[like] as Role);
}

/** Whether a cell juts out, in this direction, from the middle of a flat edge of five cells. */
function isBump(canvas: Canvas, x: number, y: number, across: number, down: number): boolean {
  const own = canvas.inkAt(x, y);
  // In colour this edge may be one between paints, which ink doesn't show.
  if (canvas.coloured) return false;
  for (let along = -2; along <= 2; along++) {
    const [column, row] = [x + along * down, y + along * across];
    if (canvas.inkAt(column - across, row - down) !== own || (along !== 0 && canvas.inkAt(column, row) === own))
      return false;
  }
  return true;
}
