import { subject } from '../kit.js';
import { smallHead, smallMoustache } from './icon-parts.js';
import { bust, complexion, eyes, head, moustache, sideburn } from './portrait-parts.js';

export const gentleman = subject({
  id: 'gentleman',
  title: 'Gentleman',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  draw(pen) {
    const { at, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    smallMoustache(smallHead(pen, skin, hair), hair);
    const hat = at(7.5, 0);
    hat.fill('black').box(-4.5, 0, 4.5, 5).box(-6.5, 5, 6.5, 6);
    hat.cut('red').box(-3.5, oneOf([3, 4]), 3.5, 5);
  },
  detailed(pen) {
    const { fill, cut, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    bust(pen, oneOf(['slate', 'navy']), 'bow', 'tie', 'none', 'shirt');
    head(pen, skin);
    sideburn(pen, hair);
    eyes(pen, 'round');
    moustache(pen.at(-0.5, 0), hair, 'curled');
    // A top hat or a bowler, with its band and curled brim
    fill(oneOf(['slate', 'grey'])).poly(oneOf(['M 5 0 L 20 0 L 18 9 L 7 9', 'M 5.6 9 C 4.6 -3 20.4 -3 19.4 9']));
    cut('red').box(7, 6, 18, 8);
    fill('black').poly('M 2.6 6 L 6 8 L 19 8 L 22.4 6 L 21.4 9 L 3.6 9');
  },
});
