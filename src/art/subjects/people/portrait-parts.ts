// Parts of a head-and-shoulders portrait, 25 units square. The sitter is turned a little to the right: the face spans
// x = 5 to 20, a hat ends at y = 9, the eyes are at y = 12 and the chin is at y = 22.
import type { Colour, Pen } from '../kit.js';

/** The line down the middle of the features. */
const MIDDLE = 13.5;

interface Complexion {
  readonly skin: Colour;
  readonly hair: Colour;
}

const COMPLEXIONS: readonly Complexion[] = [
  { skin: 'skin', hair: 'brown' },
  { skin: 'skin', hair: 'brick' },
  { skin: 'skin', hair: 'black' },
  { skin: 'tan', hair: 'black' },
  { skin: 'brown', hair: 'black' },
];

/** Skin, and hair that stands out from it. */
export function complexion({ oneOf }: Pen): Complexion {
  return oneOf(COMPLEXIONS);
}

/** The width of a line one cell thick and joined at its steps: in 15 units below side 20, and in 25 from there. */
export function fine({ side }: Pen): number {
  return Math.max(0.8, (side < 20 ? 17 : 28) / side);
}

/** Frames the portrait, moved right and down by whole units to make room for a hat or a prop. */
export function sitting({ frame }: Pen, across = 0, down = 0): void {
  frame(-across, -down, 25 - across, 25 - down);
}

/**
 * A light shape with an even line round it, from the path of its right half. Unlike a pale shape it takes no shadow,
 * which would make a face lopsided.
 */
export function lined(pen: Pen, paint: Colour, half: readonly number[] | string): void {
  pen.fill(paint).solid().both().poly(half);
  pen.cut(paint).both().poly(half);
  pen.fill(paint).solid().both().line(fine(pen), half);
}

type Neckwear = 'none' | 'shirt' | 'jersey' | 'jacket' | 'tie' | 'bow';

/** What is worn below the chin, in one of these styles. A jersey's long hem makes a puzzle easy. */
export function clothes(pen: Pen, paint: Colour, ...styles: Neckwear[]): void {
  const { fill, cut, oneOf } = pen.at(12.5, 0);
  const style = oneOf(styles);
  if (style === 'none') return;
  if (style === 'shirt') {
    const reach = oneOf([9, 10, 11]);
    const seam = `M 4 20.5 Q ${reach - 1} 21 ${reach} 24.6`;
    fill(paint).solid().both().poly(`${seam} L 0 25 L 0 20`);
    cut(paint).both().poly(`${seam} L ${reach} 26 L 0 26 L 0 20`);
    fill(paint).solid().both().line(fine(pen), seam).line(fine(pen), [3, 21.5, 0, 24.5]);
    return;
  }
  const cloth = fill(paint).solid().both();
  if (style === 'bow') {
    cloth.poly([0, 23, 5.5, 21.6, 5.5, 25.4, 3.6, 25.4, 0, 24]);
    return;
  }
  const half = oneOf([9.6, 10.6, 11.6]);
  cloth.poly(`M 0 21 L 4 21 Q ${half - 1} 21.6 ${half} 25.4 L 0 25.4`);
  if (style !== 'jersey') cut('white').both().poly([0, 21, 4.6, 21, oneOf([2, 3.4]), 26, 0, 26]);
  if (style === 'tie') fill('black').both().poly([0, 21, 0.6, 21, 1.4, 25.4, 0, 25.4]);
}

/** Frames the portrait and dresses it. A grid under 25 shows the head alone, since it has no cells to spare. */
export function bust(pen: Pen, paint: Colour, ...styles: Neckwear[]): void {
  pen.frame(0, 0, 25, pen.side < 25 ? 22.2 : 25);
  if (pen.side >= 25) clothes(pen, paint, ...styles);
}

export function head(pen: Pen, skin: Colour, ears: 'one' | 'none' = 'one'): void {
  const jaw = pen.oneOf([
    'L 7 15 Q 7 21 1.6 21.5',
    'L 7 16 Q 6.6 21.5 2.4 21.5',
    'L 7 12 C 9.4 16 7.6 21 1.6 21.5',
  ]);
  if (ears === 'one') lined(pen.at(4.5, 0), skin, [0, 11.5, 1, 11.5, 2, 12.5, 2, 14.5, 1, 15.5, 0, 15.5]);
  lined(pen.at(12.5, 0), skin, `M 0 6 Q 7 6 7 10 ${jaw} L 0 21.5`);
}

/** A head seen from the side, with its eye and mouth. The tip of the nose is at x = 22. */
export function profile(pen: Pen, skin: Colour): void {
  const { pale, fill, cut, oneOf } = pen;
  const bridge = oneOf(['L 22.4 14.5 L 22 16', 'Q 23 13 22 16']);
  pale(skin).poly(`M 5 7 L 18 7 L 19 11 ${bridge} L 19 16.4 L 19 20 Q 18.5 22 14 22 L 14 24 L 7 24 L 7 17 L 5 14`);
  fill('black').oval(15, 12, 1);
  cut('brick').line(fine(pen), [14.5, 17.5, 15.5, 18.5, 18.5, 18.5]);
}

export function eyes(pen: Pen, kind = pen.oneOf<'round' | 'tall' | 'lashes'>(['round', 'tall'])): void {
  const pair = pen.at(MIDDLE, 0).fill('black').both();
  if (kind === 'tall' && pen.side >= 25) pair.oval(2.5, 12.4, 0.85, 1.4);
  else pair.oval(2.5, 12, 1);
  if (kind === 'lashes' && pen.side >= 30) pair.line(0.7, [2.5, 11.3, 4, 11.3]);
}

export function nose(pen: Pen): void {
  if (pen.side < 25) return;
  const shape = pen.side < 30 ? [12.5, 15.5, pen.oneOf([13.5, 14.5]), 15.5] : [14, 14, 14.4, 15.4, 12.8, 15.4];
  pen.fill('brick').solid().line(0.8, shape);
}

export function mouth(pen: Pen, mood = pen.oneOf<'smile' | 'laugh'>(['smile', 'laugh'])): void {
  const { fill } = pen.at(MIDDLE, pen.side < 25 ? -0.8 : 0);
  const lips = fill('black').solid();
  if (pen.side < 25) lips.both().line(fine(pen), [2.4, 17, 1, 18.4, 0, 18.4]);
  else if (mood === 'laugh' && pen.side < 30) lips.box(-2.5, 17, 2.5, 18).box(-1.5, 18, 1.5, 19);
  else if (mood === 'laugh') lips.both().poly([0, 17, 3.2, 17, 1.4, 19.1, 0, 19.1]);
  else if (pen.side >= 30) lips.both().line(fine(pen), [3, 17.1, 1.4, 18.7, 0, 18.7]);
  else lips.both().line(fine(pen), [pen.oneOf([2, 3]), 17.4, 1.2, 18.5, 0, 18.5]);
}

export function features(pen: Pen, kind?: 'lashes'): void {
  eyes(pen, kind);
  nose(pen);
  mouth(pen);
}

export function moustache(pen: Pen, paint: Colour, style = pen.oneOf<'curled' | 'bushy'>(['curled', 'bushy'])): void {
  const whiskers = pen.at(MIDDLE, 0).fill(paint).solid().both();
  // With fewer cells it would read as a frown.
  if (pen.side < 25) mouth(pen);
  else if (style === 'curled') whiskers.poly('M 0 15.2 Q 2 14.4 3.4 16 L 4.8 15 Q 4.6 18.2 2 18 L 0 16.8');
  else whiskers.poly('M 0 15 Q 4 14.6 4.6 18 L 1.2 18 L 0 17');
}

/** A full beard down to `tip`, with the mouth showing in it. */
export function beard(pen: Pen, paint: Colour, tip: number): void {
  const top = 'M 5 12 L 7 12 Q 7.5 17 10 16 Q 13.5 14.4 17 16 Q 19 17 19 13 L 20 13';
  pen.fill(paint).solid().poly(`${top} Q 22 21 13.5 ${tip} Q 3.5 22 5 12`);
  pen.at(MIDDLE, 0).cut('white').both().poly([0, 18, pen.oneOf([3, 4]), 18, 1.4, 20, 0, 20]);
}

/** Round glasses, with the eyes behind them. */
export function glasses(pen: Pen): void {
  const { fill } = pen.at(12.5, 0);
  const rims = fill('black').both().line(0.8, [0, 11.5, 1, 11.5]);
  rims.line(0.8, [2.2, 9.5, 4.8, 9.5, 6, 10.6, 6, 13.4, 4.8, 14.5, 2.2, 14.5, 1, 13.4, 1, 10.6, 2.2, 9.5]);
  rims.box(3, 11.2, 4.2, 13);
}

export function sunglasses(pen: Pen): void {
  pen.at(13, 0).fill('black').both().poly('M 0 11 L 5.6 11 Q 5.6 14.2 3 14.2 Q 1 14.2 0.9 12 L 0 12');
  pen.fill('black').line(0.9, [5.5, 11.5, 9, 11.5]);
}

/** What shows of short hair under a hat. */
export function sideburn({ fill, oneOf }: Pen, paint: Colour): void {
  fill(paint).solid().poly([4, 8, oneOf([9, 10]), 8, 7.2, 11, 7, 13, 5, 13, 3.4, 11.4]);
}

/** Hair behind the head, drawn before it. */
export function longHair({ fill, oneOf }: Pen, paint: Colour): void {
  const fall = oneOf([
    'C 22 13 22 17 24 20 Q 22 23 18 21 L 8 21 Q 3 24 0.5 20 C 3 17 2 13 3 9',
    'C 23 13 23 18 21 20 L 6 21 C 1 21 1.5 14 3 9',
    'C 23 14 20 17 22 21 L 8 21 Q 6 25 1 24 C 4 19 1 15 3 9',
  ]);
  fill(paint).solid().poly(`M 3 9 C 5 2 20 2 21.6 9 ${fall}`);
}

/** Hair over the forehead, parted to one side or in the middle. */
export function fringe({ fill, oneOf }: Pen, paint: Colour): void {
  const parting = oneOf([13.5, 16]);
  fill(paint).solid().poly(`M 4 13 C 2 1 23 1 21 12 Q 18 10 ${parting} 7 Q 11 10 7 10.6 L 6 14`);
}
