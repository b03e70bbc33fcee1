import type { Draft } from '../../core/puzzle/draft.js';
import { WHITE } from '../../core/puzzle/palette.js';
import { type AnyPicture, blankPicture } from '../../core/puzzle/picture.js';
import { MOST_REVEAL_COLOURS, type Reveal } from '../../core/puzzle/puzzle.js';
import type { Size } from '../../core/puzzle/size.js';
import { groupsBySize } from '../palette.js';
import { type Box, borderPixels, copied } from '../raster.js';

/** Where a smaller grid lies in the middle of a larger one. */
export function centredIn(outer: Size, { width, height }: Size): Box {
  return { left: (outer.width - width) >> 1, top: (outer.height - height) >> 1, width, height };
}

export function pictureIn<Kind extends AnyPicture>(picture: Kind, part: Box): Kind {
  // Most boxes hold fractions, so V8 stores all their sides as doubles. Left so, those would slow every picture's loops.
  const blank = blankPicture({ width: part.width | 0, height: part.height | 0 });
  copied(picture.cells, picture, part, blank.cells);
  return { ...picture, ...blank };
}

/** A part of a draft. Cells outside it are empty, and too dear to change. */
export function draftIn<Kind extends AnyPicture>({ picture, cost }: Draft<Kind>, part: Box): Draft<Kind> {
  if (part.width === picture.width && part.height === picture.height) return { picture, cost };
  const dear = new Float32Array(part.width * part.height).fill(1);
  return { picture: pictureIn(picture, part), cost: copied(cost, picture, part, dear) };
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
  const size = { width: grid[0].length, height: grid.length };
  const digits = copied(Buffer.from(grid.join('')), size, part, Buffer.alloc(part.width * part.height, outside));
  const rowAt = (_: unknown, y: number): string => digits.toString('ascii', y * part.width, (y + 1) * part.width);
  return { palette, grid: Array.from({ length: part.height }, rowAt) };
}

/** A subject's colours in the middle of a grid of `size`, on the commonest colour of the empty cells at its edge. */
export function paddedReveal(reveal: Reveal, subject: AnyPicture, size: Size): Reveal {
  if (subject.width === size.width && subject.height === size.height) return reveal;
  const digits = reveal.grid.join('');
  const grounds = borderPixels(subject).flatMap((cell) => (subject.cells[cell] === 0 ? digits[cell] : []));
  const [commonest] = groupsBySize(grounds, (digit) => digit);
  const palette = commonest ? reveal.palette : [...reveal.palette, WHITE].slice(0, MOST_REVEAL_COLOURS);
  return revealIn({ ...reveal, palette }, around(subject, size), commonest?.[0] ?? (palette.length - 1).toString(16));
}
