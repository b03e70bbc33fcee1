import { subject } from '../kit.js';
import { beard, complexion, eyes, head, shoulders, sitting } from './portrait-parts.js';

export const king = subject({
  id: 'king',
  title: 'King',
  setting: 'plain',
  leastSide: 16,
  detailedFrom: 20,
  draw({ fill, part, cut, oneOf }) {
    fill('gold').both().poly([0, 0, 3.4, 4, 7, 0.4, 6, 8, 0, 8]);
    cut('red').both().oval(0, 5.6, 0.8).oval(3.6, 6, 0.7);
    fill(oneOf(['grey', 'brown'])).both().poly([0, 8, 6.4, 8, 7, 16, 0, 22]);
    cut('skin').box(-4.8, 8.4, 4.8, 13.6).box(-1.6, 16, 1.6, 17.2);
    fill('black').both().oval(2.4, 10.8, 0.85);
    part('red').both().poly([8, 16, 10, 18, 10, 22, 2.6, 22]);
  },
  detailed(pen) {
    const { fill, at, oneOf } = pen;
    sitting(pen);
    shoulders(pen, oneOf(['red', 'purple']));
    const { skin, hair } = complexion(pen);
    fill(hair).solid().poly('M 4.6 8 L 20.4 8 Q 21 13 23 16 L 19 18 L 5 18 Q 2 18 1.6 15.6 Q 4 13 4.6 8');
    head(pen, skin, 'none');
    eyes(pen, 'round');
    beard(pen, hair, oneOf([24, 25]));
    // Crown
    const crown = at(12.5, 0);
    crown.part('gold').both().poly([0, -0.6, 4, 4.4, oneOf([8.6, 9.6]), 0, 7.5, 9, 0, 9]);
    crown.cut('red').both().oval(0, 6, 0.6, 1).oval(4.5, 6.5, 0.6);
  },
});
