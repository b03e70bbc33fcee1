import { subject } from '../kit.js';
import { beard, clothes, complexion, fine, head, mouth, sitting } from './portrait-parts.js';

export const pirate = subject({
  id: 'pirate',
  title: 'Pirate',
  setting: 'plain',
  leastSide: 16,
  detailedFrom: 20,
  draw({ fill, cut }) {
    fill('black').both().poly([0, 0, 4, 0.6, 7, 5, 10.4, 5, 9, 8.6, 0, 8.6]);
    cut('white').line(1, [-2, 2.6, 2, 6.6]).line(1, [2, 2.6, -2, 6.6]);
    fill('brown').oval(0, 13.4, 7, 7.4);
    cut('skin').poly([-5.6, 9, 5.6, 9, 5.6, 14, 3, 15.6, -3, 15.6, -5.6, 14]).box(-2, 17, 2, 18.2);
    fill('black').oval(2.6, 12, 2.1).line(1, [-1, 9, 6, 12]).oval(-2.8, 12, 0.9);
    fill('gold').ring(1, -8, 15, 1.4);
  },
  detailed(pen) {
    const { fill, at, chance, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen);
    clothes(pen, oneOf(['navy', 'red']), 'scarf', 'blouse', 'collar');
    head(pen, skin);
    if (chance(0.3)) beard(pen, hair, 25);
    else mouth(pen);
    // An eye, and the patch on its strap
    fill('black').oval(10, 12, 1).oval(16, 12.5, 2).line(fine(pen), [12.5, 8.5, 15, 11]).line(0.9, [17, 12.5, 19.5, 12.5]);
    // A cocked hat with crossed bones
    const hat = at(12.5, 0);
    hat.fill(oneOf(['black', 'navy'])).solid().both().poly(`M 0 0 C 6 0 6 5 ${oneOf([9.6, 11, 12.4])} ${oneOf([3, 5])} Q 10 9 7.6 9 L 0 9`);
    hat.cut('white').both().line(0.8, pen.side < 25 ? [-1.6, 3, 1.6, 6.2] : [-2, 2.5, 2, 6.5]);
  },
});
