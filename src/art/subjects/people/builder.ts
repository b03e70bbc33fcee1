import { subject } from '../kit.js';
import { smallHead, smallSmile } from './icon-parts.js';
import { bust, complexion, eyes, features, head, moustache, sideburn } from './portrait-parts.js';

export const builder = subject({
  id: 'builder',
  title: 'Builder',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  draw(pen) {
    const { at } = pen;
    const { skin } = complexion(pen);
    smallSmile(smallHead(pen, skin));
    const hat = at(7.5, 0);
    hat.fill('gold').solid().both().poly('M 0 0 Q 5.4 0 5.4 5 L 0 5').box(0, 5, 7.5, 6);
    hat.cut('orange').both().box(1.5, 1, 2.5, 4);
  },
  detailed(pen) {
    const { fill, at, chance, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    bust(pen, oneOf(['orange', 'navy']), 'jacket', 'none', 'shirt');
    head(pen, skin);
    sideburn(pen, hair);
    if (chance(0.4)) {
      eyes(pen, 'round');
      moustache(pen, hair, 'bushy');
    } else features(pen);
    // A hard hat with its ridge and brim
    const hat = at(12.5, 0);
    hat.fill('yellow').both().poly('M 0 1 Q 8.5 1 8.5 9 L 0 9').box(0, 0, 2.5, 3);
    hat.cut('orange').both().line(0.8, [2, 2.5, 2, 5.5]);
    fill('gold').solid().box(oneOf([2, 3]), 7.6, oneOf([23, 24]), 9.4);
  },
});
