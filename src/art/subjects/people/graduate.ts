import { subject } from '../kit.js';
import { smallHead, smallSmile } from './icon-parts.js';
import { bust, complexion, features, head, sideburn } from './portrait-parts.js';

export const graduate = subject({
  id: 'graduate',
  title: 'Graduate',
  setting: 'plain',
  leastSide: 14,
  detailedFrom: 20,
  draw(pen) {
    const { fill, cut, at, oneOf } = pen;
    const { skin } = complexion(pen);
    smallSmile(smallHead(pen, skin));
    // Mortarboard and tassel
    at(7.5, 0).fill('navy').solid().both().poly([0, -0.2, 7.8, 2.5, 4.5, 3.6, 4.5, 6, 0, 6]);
    cut('slate').box(4, 4, 11, 5);
    fill('gold').solid().box(14, 2, 15, oneOf([7, 9]));
  },
  detailed(pen) {
    const { fill, part, chance, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    const isLong = chance(0.5);
    bust(pen, oneOf(['navy', 'purple']), 'tie', 'none', 'jacket', 'shirt');
    if (isLong) fill(hair).solid().poly('M 5 8 L 20 8 L 20 20 L 2 21 Q 4 15 5 8');
    head(pen, skin, isLong ? 'none' : 'one');
    sideburn(pen, hair);
    features(pen);
    // Mortarboard and tassel
    fill('black').box(5, 5, 20, 9);
    part(oneOf(['navy', 'slate'])).poly([0, 3.5, 12.5, -0.2, 25, 3.5, 12.5, 7]);
    fill('gold').solid().line(0.9, [23.5, 4, 23.5, 10]).box(22, 10, 24, 14);
  },
});
