import { arc, subject } from '../kit.js';
import { clothes, complexion, eyes, head, moustache, sideburn, sitting } from './portrait-parts.js';

export const gentleman = subject({
  id: 'gentleman',
  title: 'Gentleman',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 20,
  draw({ fill, cut }) {
    fill('black').poly(arc(0, 7, 6, 7, -0.25, 0.25)).line(1.6, [-8.6, 7.4, 8.6, 7.4]);
    cut('red').box(-5, 5, 5, 6.1);
    fill('gold').ring(1, 3.4, 12, 2.2);
    fill('black').oval(-3.4, 12, 1.1);
    fill('brown').both().curve(3.2, [1.4, 17.2, 5, 19.6, 9, 19, 9.6, 16], 0.9);
  },
  detailed(pen) {
    const { fill, cut, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen);
    clothes(pen, oneOf(['slate', 'navy']), 'bow', 'tie');
    head(pen, skin);
    sideburn(pen, hair);
    eyes(pen, 'round');
    moustache(pen.at(-0.5, 0), hair, 'curled');
    // A top hat, with its band and curled brim
    fill(oneOf(['slate', 'grey'])).poly([6, 0, 19, 0, 19, 8, 6, 8]);
    cut('red').box(7, 5, 18, 7);
    fill('black').poly('M 2.6 6 L 6 7.6 L 19 7.6 L 22.4 6 L 21.4 9 L 3.6 9');
  },
});
