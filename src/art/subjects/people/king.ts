import { subject } from '../kit.js';
import { smallBeard, smallHead } from './icon-parts.js';
import { beard, clothes, complexion, eyes, head, moustache, sideburn, sitting } from './portrait-parts.js';

export const king = subject({
  id: 'king',
  title: 'King',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  draw(pen) {
    const { at } = pen;
    const { skin, hair } = complexion(pen);
    smallHead(pen, skin);
    smallBeard(pen, hair);
    const crown = at(7.5, 0);
    crown.fill('gold').solid().both().poly([0, -0.4, 2.8, 3.4, 5.8, -0.4, 5.5, 6, 0, 6]);
    crown.cut('red').both().box(-0.5, 4, 0.5, 5).box(2.5, 4, 3.5, 5);
  },
  detailed(pen) {
    const { at, chance, oneOf } = pen;
    sitting(pen);
    clothes(pen, oneOf(['red', 'purple']), 'jacket', 'none', 'shirt');
    const { skin, hair } = complexion(pen);
    head(pen, skin);
    sideburn(pen, hair);
    eyes(pen, 'round');
    if (chance(0.6)) beard(pen, hair, oneOf([24, 25]));
    else moustache(pen, hair);
    // Crown
    const crown = at(12.5, 0);
    crown.fill('gold').both().poly([0, -0.6, 4, 4.4, oneOf([8.6, 9.6]), 0, 7.5, 9, 0, 9]);
    crown.cut('red').both().oval(0, 5.8, 0.6, 1);
    crown.cut('red').both().from(30).oval(4.4, 6.4, 0.7);
  },
});
