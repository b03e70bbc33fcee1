import { subject } from '../kit.js';
import { smallHead, smallSmile } from './icon-parts.js';
import { bust, complexion, eyes, head, mouth, sideburn, sunglasses } from './portrait-parts.js';

export const policeOfficer = subject({
  id: 'police-officer',
  title: 'Police officer',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  draw(pen) {
    const { fill, at, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    smallSmile(smallHead(pen, skin, hair));
    const cap = at(7.5, 0);
    cap.fill('navy').solid().both().poly([0, 0, 3, 0, 7, 1.6, 5.4, 5, 0, 5]);
    cap.cut('gold').box(-1.5, 1, 1.5, 3).box(-0.5, 3, 0.5, 4);
    fill('black').box(2, 5, oneOf([14, 15]), 6);
  },
  detailed(pen) {
    const { fill, cut, chance, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    bust(pen, 'navy', 'tie', 'none', 'shirt');
    head(pen, skin);
    sideburn(pen, hair);
    if (pen.side >= 25 && chance(0.5)) sunglasses(pen);
    else eyes(pen, 'round');
    mouth(pen);
    // A peaked cap with its badge
    fill(oneOf(['navy', 'blue'])).poly('M 2 3 Q 8 1 13.5 -0.2 Q 19 1 23.4 3 L 20 7 L 5 7');
    cut('gold').poly([11.8, 2, 15.2, 2, 15.2, 4, 13.5, 5.6, 11.8, 4]);
    fill('black').poly([5, 7, 20, 7, 23, 9.2, 5, 9.2]);
  },
});
