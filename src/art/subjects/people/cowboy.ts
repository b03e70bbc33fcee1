import { subject } from '../kit.js';
import { smallHead, smallMoustache, smallSmile } from './icon-parts.js';
import { bust, complexion, eyes, head, moustache, mouth, sideburn } from './portrait-parts.js';

export const cowboy = subject({
  id: 'cowboy',
  title: 'Cowboy',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  draw(pen) {
    const { at, chance, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    const face = smallHead(pen, skin, hair);
    if (chance(0.5)) smallMoustache(face, hair);
    else smallSmile(face);
    const hat = at(7.5, 0);
    hat.fill('brown').solid().both().poly([0, 1, 1.4, 0, 3.4, 0, 3.6, 5, 0, 5]).box(0, 5, 6.5, 6).box(5.5, 4, 7.5, 5);
    hat.fill('brown').solid().both().box(6.5, 3, 7.5, 5);
    hat.cut('gold').box(-2.5, oneOf([3, 4]), 2.5, 5);
  },
  detailed(pen) {
    const { at, chance, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    bust(pen, oneOf(['red', 'blue']), 'none', 'jacket', 'shirt');
    head(pen, skin);
    sideburn(pen, hair);
    eyes(pen, 'round');
    if (chance(0.4)) moustache(pen, hair, 'bushy');
    else mouth(pen);
    // The hat's dented crown, and its curled brim
    const hat = at(12.5, 0);
    const tip = oneOf([11.5, 12.5]);
    hat.fill(oneOf(['brown', 'tan'])).both().poly('M 0 1.4 Q 3 -0.8 4.6 0.6 L 6.4 8 L 0 8');
    hat.cut('gold').from(30).box(-4.6, 5.4, 4.6, 6.4);
    hat.fill('brown').solid().both()
      .poly(`M 0 ${oneOf([7, 8])} L 8 7.6 L ${tip - 2} 5 L ${tip} 5 Q ${tip} 9.2 7 9.2 L 0 9.2`);
  },
});
