import { arc, subject } from '../kit.js';
import { clothes, complexion, eyes, features, head, moustache, sideburn, sitting } from './portrait-parts.js';

export const builder = subject({
  id: 'builder',
  title: 'Builder',
  setting: 'plain',
  leastSide: 19,
  detailedFrom: 20,
  draw({ fill, cut, eye, vary }) {
    fill('gold').poly(arc(6, 4.4, 3.8, 4.2, -0.25, 0.25)).box(1.4, 3.6, 11.6, 4.8);
    fill('skin').oval(6, 6.4, 3, 2.8).box(5, 8, 7, 10);
    eye(7, 6.2, 0.6);
    fill('orange').box(3, 9.6, 9, 15).line(1.7, [3, 10.4, 0.4, 13, 2.6, 15]).line(1.7, [8.6, 10.4, 12, 13, 15.4, 11.6]);
    fill('navy').box(3, 15, 9, 16.6).box(3, 15, 5.2, 21).box(6.8, 15, 9, 21).box(1.6, 19.8, 5, 21).box(7, 19.8, 10.4, 21);
    cut('white').box(4.2, 12.6, 7.8, 13.6);
    const blade = vary(14.6, 16);
    fill('brown').line(1.2, [16, 7, 16, 16]).box(14.2, 6, 17.8, 7.2);
    fill('grey').poly([13.2, blade, 18.8, blade, 18.8, 19, 16, 21, 13.2, 19]);
  },
  detailed(pen) {
    const { fill, cut, chance, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen);
    clothes(pen, oneOf(['orange', 'navy']), 'blouse', 'collar');
    head(pen, skin);
    sideburn(pen, hair);
    if (chance(0.4)) {
      eyes(pen, 'round');
      moustache(pen, hair, 'bushy');
    } else features(pen);
    // A hard hat with its ridge and brim
    fill('yellow').poly('M 4 9 C 4 -1.4 21 -1.4 21 9').box(10, 0, 16, 3);
    cut('orange').line(0.8, [10.5, 2.5, 10.5, 5.5]).line(0.8, [15.5, 2.5, 15.5, 5.5]);
    fill('gold').solid().box(oneOf([2, 3]), 7.6, oneOf([23, 24]), 9.4);
  },
});
