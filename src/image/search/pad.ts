import type { Draft } from '../../core/puzzle/draft.js';
import { WHITE } from '../../core/puzzle/palette.js';
import type { AnyPicture } from '../../core/puzzle/picture.js';
import { MOST_REVEAL_COLOURS, type Reveal } from '../../core/puzzle/puzzle.js';
import type { Size } from '../../core/puzzle/size.js';
import { groupBy } from '../../support/group-by.js';
import { type Box, borderPixels } from '../raster.js';

/** Where a smaller grid lies in the middle of a larger one. */
export function centredIn(outer: Size, { width, height }: Size): Box {
  return { left: (outer.width - width) >> 1, top: (outer.height - height) >> 1, width, height };
}

/** Reads a part of some cells, with `outside` where the part reaches past them. */
function reader<Value>(values: ArrayLike<Value>, { width, height }: Size, part: Box, outside: Value) {
  return (_: unknown, cell: number): Value => {
    const [x, y] = [part.left + (cell % part.width), part.top + Math.floor(cell / part.width)];
    return x >= 0 && y >= 0 && x < width && y < height ? values[y * width + x] : outside;
  };
}

export function pictureIn(picture: AnyPicture, part: Box): AnyPicture {
  const { width, height } = part;
  return {
    ...picture,
    width,
    height,
    cells: new Uint8Array(width * height).map(reader(picture.cells, picture, part, 0)),
  };
}

/** A part of a draft. Cells outside it are empty, and too dear to change. */
export function draftIn({ picture, cost }: Draft<AnyPicture>, part: Box): Draft<AnyPicture> {
  return {
    picture: pictureIn(picture, part),
    cost: new Float32Array(part.width * part.height).map(reader(cost, picture, part, 1)),
  };
}

function around(inner: Size, size: Size): Box {
  const { left, top } = centredIn(size, inner);
  return { left: -left, top: -top, width: size.width, height: size.height };
}

/** A draft in the middle of a grid of exactly `size`. Empty lines change the passes, so this comes before forging. */
export function padded<Kind extends Draft<AnyPicture>>(draft: Kind, size: Size): Kind {
  return { ...draft, ...draftIn(draft, around(draft.picture, size)) };
}

export function revealIn({ palette, grid }: Reveal, part: Box, outside = '0'): Reveal {
  const digitAt = reader(grid.join(''), { width: grid[0].length, height: grid.length }, part, outside);
  const rowAt = (y: number): string =>
    Array.from({ length: part.width }, (_, x) => digitAt(x, y * part.width + x)).join('');
  return { palette, grid: Array.from({ length: part.height }, (_, y) => rowAt(y)) };
}

/** A subject's colours in the middle of a grid of `size`, on the commonest colour of the empty cells at its edge. */
export function paddedReveal(reveal: Reveal, subject: AnyPicture, size: Size): Reveal {
  if (subject.width === size.width && subject.height === size.height) return reveal;
  const digits = reveal.grid.join('');
  const grounds = borderPixels(subject).flatMap((cell) => (subject.cells[cell] === 0 ? digits[cell] : []));
  const [commonest] = [...groupBy(grounds, (digit) => digit).values()].sort((a, b) => b.length - a.length);
  const palette = commonest ? reveal.palette : [...reveal.palette, WHITE].slice(0, MOST_REVEAL_COLOURS);
  return revealIn({ ...reveal, palette }, around(subject, size), commonest?.[0] ?? (palette.length - 1).toString(16));
}
