import { arc, star, subject } from '../kit.js';
import { clothes, complexion, eyes, head, mouth, sideburn, sitting, sunglasses } from './portrait-parts.js';

export const policeOfficer = subject({
  id: 'police-officer',
  title: 'Police officer',
  setting: 'plain',
  leastSide: 19,
  detailedFrom: 20,
  draw({ fill, cut }) {
    fill('navy').both().poly([0, 0, 7.6, 1.6, 7.6, 3, 5.4, 5, 5.4, 6, 0, 6]);
    fill('tan').oval(0, 10, 5.6, 5.8);
    cut('skin').poly(arc(0, 8, 4.4, 6.6, 0.25, 0.75));
    fill('black').both().oval(0, 6.4, 6.6, 1.3).box(0.8, 9, 3.4, 10.6).box(0, 12.2, 1.6, 13);
    cut('gold').poly(star(0, 3, 2.2, 1, 5));
    fill('blue').both().poly([0, 15.4, 3, 15, 9, 16.4, 10, 22, 0, 22]);
    cut('gold').poly(star(5.4, 19, 2.6, 1.2, 5));
    cut('white').both().poly([0.9, 16.4, 2.8, 16.4, 0.9, 20.6]);
  },
  detailed(pen) {
    const { fill, cut, chance, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen);
    clothes(pen, 'navy', 'tie', 'tie', 'collar');
    head(pen, skin);
    sideburn(pen, hair);
    if (chance(0.5)) sunglasses(pen);
    else eyes(pen, 'round');
    mouth(pen);
    // A peaked cap with its badge
    fill(oneOf(['navy', 'blue'])).poly('M 2 3 Q 8 1 13.5 -0.2 Q 19 1 23.4 3 L 20 7 L 5 7');
    cut('gold').poly([11.8, 2, 15.2, 2, 15.2, 4, 13.5, 5.6, 11.8, 4]);
    fill('black').poly([5, 7, 20, 7, 23, 9.2, 5, 9.2]);
  },
});
