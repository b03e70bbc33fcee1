import { subject } from '../kit.js';
import { beard, clothes, complexion, eyes, head, sideburn, sitting } from './portrait-parts.js';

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
    const { at, chance, oneOf } = pen;
    sitting(pen);
    if (chance(0.4)) clothes(pen, oneOf(['red', 'purple']), 'blouse');
    const { skin, hair } = complexion(pen);
    head(pen, skin);
    sideburn(pen, hair);
    eyes(pen, 'round');
    beard(pen, hair, oneOf([24, 25]));
    // Crown
    const crown = at(12.5, 0);
    crown.fill('gold').both().poly([0, -0.6, 4, 4.4, oneOf([8.6, 9.6]), 0, 7.5, 9, 0, 9]);
    crown.cut('red').both().oval(0, 5.8, 0.6, 1);
    crown.cut('red').both().from(30).oval(4.4, 6.4, 0.7);
  },
});
