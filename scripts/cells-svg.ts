import type { AnyPicture } from '../src/core/puzzle/picture.js';

/** A picture's cells, each `scale` pixels wide. `ink` fills those of a black-and-white one. */
export function cellsSvg({ width, cells, ...hues }: AnyPicture, scale: number, ink: string): string {
  const fills = hues.palette === undefined ? ['#fff', ink] : [hues.background, ...hues.palette];
  const paths = fills.map(() => '');
  cells.forEach((colour, cell) => {
    paths[colour] += `M${cell % width} ${Math.floor(cell / width)}h1v1h-1z`;
  });
  const shapes = paths.map((path, colour) => `<path fill="${fills[colour]}" d="${path}"/>`).join('');
  return `<g transform="scale(${scale})" shape-rendering="crispEdges">${shapes}</g>`;
}
