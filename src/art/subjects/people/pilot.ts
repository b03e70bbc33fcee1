import { subject } from '../kit.js';
import { clothes, complexion, eyes, lined, mouth, sitting } from './portrait-parts.js';

export const pilot = subject({
  id: 'pilot',
  title: 'Pilot',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, at, oneOf } = pen;
    sitting(pen, 1);
    const { skin } = complexion(pen);
    clothes(pen, 'brown', 'none', 'jacket');
    // A scarf in the wind
    fill(oneOf(['red', 'blue'])).solid().oval(13, 21, 7, 3).poly(`M 8 20 Q 3 22 -1 ${oneOf([18, 20])} L 0 23 Q 4 25 8 22`);
    // A leather helmet with ear flaps
    fill('brown').solid().poly('M 4 16 C 0 -5 26 -5 22 16 L 20 18 L 6 18');
    lined(pen.at(13, 0), skin, 'M 0 9.5 L 6.5 9.5 L 6.5 15 Q 6.5 21.5 0 21.5');
    eyes(pen.at(0, 1), 'round');
    mouth(pen);
    // Goggles
    const goggles = at(13, 0);
    goggles.fill('black').both().oval(4, 5.5, 4, 3.5);
    goggles.cut('sky').both().oval(4, 5.5, 2.6, 2);
  },
});
