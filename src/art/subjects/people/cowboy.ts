import { subject } from '../kit.js';
import { clothes, complexion, eyes, head, moustache, mouth, sideburn, sitting } from './portrait-parts.js';

export const cowboy = subject({
  id: 'cowboy',
  title: 'Cowboy',
  setting: 'plain',
  leastSide: 16,
  detailedFrom: 20,
  draw({ fill, cut, oneOf }) {
    fill('brown').both().poly([0, 1.4, 3.6, 0, 5.4, 7, 0, 7]).curve(2, [0, 7.6, 8.6, 7.6, 10, 4]);
    cut('gold').box(-4, 5, 4, 6);
    fill('tan').oval(0, 12, 6.2, 5.8);
    cut('skin').poly([-4.3, 9, 4.3, 9, 4.3, 13, 2, 16, -2, 16, -4.3, 13]);
    fill('black').both().oval(2, 11, 0.8).line(1, [0, 14, 2, 14.4]);
    fill(oneOf(['red', 'blue'])).poly([-6.4, 16, 0, 17.4, 6.4, 16, 0, 22]);
  },
  detailed(pen) {
    const { at, chance, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen);
    clothes(pen, oneOf(['red', 'blue']), 'scarf', 'scarf', 'collar');
    head(pen, skin);
    sideburn(pen, hair);
    eyes(pen, 'round');
    if (chance(0.6)) moustache(pen, hair, 'bushy');
    else mouth(pen);
    // The hat's dented crown, and its curled brim
    const hat = at(12.5, 0);
    hat.fill(oneOf(['brown', 'tan'])).both().poly('M 0 1.4 Q 3 -0.8 4.6 0.6 L 6.4 8 L 0 8');
    hat.cut('gold').box(-5, 5, 5, 6);
    hat.fill('brown').solid().both().poly(`M 0 7.4 L 7 7 Q 10 7 11.6 ${oneOf([4, 5])} Q 13 8.6 7 9.2 L 0 9.2`);
  },
});
