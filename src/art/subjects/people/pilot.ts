import { subject } from '../kit.js';
import { clothes, complexion, eyes, fine, lined, mouth, sitting } from './portrait-parts.js';

export const pilot = subject({
  id: 'pilot',
  title: 'Pilot',
  setting: 'plain',
  leastSide: 20,
  dealtFrom: 23,
  detailed(pen) {
    const { fill, at, oneOf } = pen;
    sitting(pen, 1);
    const { skin } = complexion(pen);
    clothes(pen, 'brown', 'none', 'jacket', 'shirt');
    // A leather helmet with ear flaps and a loose strap
    fill('brown').solid().poly(`M 4 14 C 2 -4.6 24 -4.6 21 14 L ${oneOf([20, 21])} 18 L ${oneOf([3.4, 5])} 18`);
    lined(pen.at(13, 0), skin, 'M 0 9.5 L 6.5 9.5 L 6.5 15 Q 6.5 21.5 0 21.5');
    eyes(pen.at(0, 1), 'round');
    mouth(pen);
    fill('brown').solid().line(fine(pen), [4.5, 18, oneOf([1.5, 2.5]), 21]);
    // Goggles
    const goggles = at(13, 0);
    goggles.fill('black').both().box(0, 2, 7, 9).box(0, 3, 8, 8);
    goggles.cut('sky').both().box(2, 3, 6, 8).box(1, 4, 7, 7);
  },
});
