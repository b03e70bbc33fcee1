import type { Pen } from '../kit.js';

/** A happy face, 8 units wide and 6 high, whose eyes are level with the pen's origin. */
export function smile({ cut, oneOf }: Pen): void {
  const features = cut('black').both().box(2, -1, 4, 1);
  if (oneOf([true, false])) features.poly('M 0 2.2 L 2.2 2.2 Q 2.2 5 0 5');
  else features.line(1, 'M 0 3.7 L 1.4 3.7 L 2.5 2.6');
}
