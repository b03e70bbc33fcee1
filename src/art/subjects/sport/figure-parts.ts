// Figures at work and play, in a square of 25 units. A head is 11 across, so its middle lies on half units.
import type { Colour, Pen } from '../kit.js';

interface Colouring {
  readonly skin: Colour;
  readonly hair: Colour;
  readonly shirt: Colour;
}

/** Frames the square, and chooses a figure's paints. */
export function figure({ frame, oneOf }: Pen): Colouring {
  frame(0, 0, 25, 25);
  const skin = oneOf(['skin', 'skin', 'tan', 'brown']);
  const hair = skin === 'skin' ? oneOf(['brown', 'black']) : 'black';
  return { skin, hair, shirt: oneOf(['red', 'green', 'teal', 'lime', 'pink']) };
}

/** An arm or a leg. It is too slim to be outlined. */
export function limb(pen: Pen, paint: Colour, path: readonly number[] | string, width = 2.2): void {
  pen.fill(paint).solid().line(width, path);
}

/** A head with no features. The pen that it returns is the one for a face, hair and hats. */
export function blankHead(pen: Pen, x: number, y: number, skin: Colour): Pen {
  const head = pen.at(x, y);
  head.pale(skin).both().poly('M 0 -5.5 Q 5.2 -5.2 5.5 -1 L 5.5 2 Q 5.5 5.5 1.6 5.5 L 0 5.5');
  return head;
}

/** On a smaller grid tall eyes would run into the mouth. */
const LEAST_SIDE_FOR_TALL_EYES = 25;

export function eyes({ fill, side }: Pen): void {
  fill('black').both().box(1.5, -1.5, 2.5, side < LEAST_SIDE_FOR_TALL_EYES ? -0.2 : 0.5);
}

/** Its cells join side to side, since the clues could not place corners that only touched it. */
export function smile({ fill }: Pen): void {
  fill('black').both().box(0, 1.5, 2.5, 2.5).box(0, 2.5, 1.5, 3.5);
}

export function smilingHead(pen: Pen, x: number, y: number, skin: Colour): Pen {
  const head = blankHead(pen, x, y, skin);
  eyes(head);
  smile(head);
  return head;
}

const HAIRCUTS = [
  // Parted, quiffed and spiky
  'M -5.5 0 Q -6 -5.5 -1 -5.5 L 1 -5.5 Q 5.4 -5.4 5.5 -1 L 2.5 -3.4 L 0 -2.5 L -3.5 -2.5 Z',
  'M -5.5 0 Q -6 -5.5 -1 -5.5 L 7.4 -5.5 Q 7 -2.5 3 -2.5 L -3.5 -2.5 Z',
  'M -5.5 0 L -7.4 -2.4 L -5.4 -3 L -7 -5.5 L 1 -5.5 Q 5.4 -5.4 5.5 -1 L 3.5 -2.5 L -3.5 -2.5 Z',
];

export function haircut({ fill, oneOf }: Pen, paint: Colour): void {
  fill(paint).solid().poly(oneOf(HAIRCUTS));
}

/** A hat that hugs the head, with a peak that reaches to this x if one is given. */
export function cap({ fill }: Pen, paint: Colour, peak?: number): void {
  const cloth = fill(paint).solid().poly('M -5.5 -2.5 Q -5 -6.5 0 -6.5 Q 5 -6.5 5.5 -2.5 Z');
  if (peak !== undefined) cloth.box(Math.min(0, peak), -3.5, Math.max(0, peak), -2.5);
}

/** A band of waves across the square, with crests that reach up to `top`. */
export function waves({ fill }: Pen, top: number, first: number): void {
  const crests = [0, 8, 16, 24].map((x) => `Q ${first + x + 4} ${top + 5} ${first + x + 8} ${top + 1}`);
  fill('blue').solid().line(2, `M ${first} ${top + 1} ${crests.join(' ')}`);
}
