// Parts of a face for small grids, 15 units square. It spans x = 2 to 13, and a hat ends at y = 6.
import type { Colour, Pen } from '../kit.js';
import { lined } from './portrait-parts.js';

/** Frames the picture and draws a head with eyes. It returns a pen for the mouth, whose x = 0 is under the nose. */
export function smallHead(pen: Pen, skin: Colour, hair?: Colour): Pen {
  const { frame, fill, at, chance, oneOf } = pen;
  frame(0, 0, 15, 15);
  lined(at(7.5, 0), skin, [0, 5.5, 5, 5.5, 5, oneOf([10.5, 11.5]), 4, 12.5, 2, 14.5, 0, 14.5]);
  const isTurned = hair !== undefined && chance(0.7);
  if (isTurned) fill(hair).solid().box(1, 6, 4, 9).box(1, 6, 3, 10);
  const face = at(isTurned ? 8 : 7.5, 0);
  face.fill('black').both().box(isTurned ? 1 : 1.5, 7, isTurned ? 2 : 2.5, 9);
  return face;
}

export function smallSmile({ fill, chance }: Pen): void {
  const lips = fill('black').solid().both();
  if (chance(0.5)) lips.line(0.8, [1.7, 11.2, 0.7, 12.3, 0, 12.3]);
  else lips.line(0.8, [0, 10.9, 1.7, 10.9]).line(0.8, [0, 11.9, 0.7, 11.9]);
}

export function smallMoustache({ fill }: Pen, paint: Colour): void {
  fill(paint).solid().both().line(0.8, [0, 10.6, 1.7, 10.6]).line(0.8, [0.7, 11.6, 2.7, 11.6]);
}

export function smallBeard({ at }: Pen, paint: Colour): void {
  const { fill, cut } = at(7.5, 0);
  fill(paint).solid().both().poly([0, 10, 3.6, 10, 5.5, 8.6, 5.5, 12, 2.4, 15, 0, 15]);
  cut('white').box(-1.5, 11, 1.5, 12);
}
