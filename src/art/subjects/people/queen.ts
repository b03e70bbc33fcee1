import { subject } from '../kit.js';
import { bust, complexion, eyes, fringe, head, longHair, mouth, nose } from './portrait-parts.js';

export const queen = subject({
  id: 'queen',
  title: 'Queen',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { at, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    bust(pen, oneOf(['red', 'purple']), 'jacket', 'none', 'shirt');
    longHair(pen, hair);
    head(pen, skin, 'none');
    fringe(pen, hair);
    eyes(pen, 'lashes');
    nose(pen);
    mouth(pen);
    // Crown
    const crown = at(12.5, 0);
    crown.pale('yellow', 'orange').both().poly([0, -0.6, 3.4, 3.2, oneOf([7.4, 8.4]), -0.2, 6.4, 7, 0, 7]);
    crown.fill('red').solid().oval(0, 4.4, 0.6);
  },
});
