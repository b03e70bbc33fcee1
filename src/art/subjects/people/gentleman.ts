import { arc, subject } from '../kit.js';
import { collar, complexion, head, moustache, shoulders, sideburn, sitting } from './portrait-parts.js';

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
    shoulders(pen, oneOf(['slate', 'navy']));
    collar(pen);
    head(pen, skin);
    sideburn(pen, hair);
    // An eye, and one behind a monocle
    fill('black').oval(10, 12, 1).ring(0.9, 16.5, 12.5, 2).oval(16.5, 12.5, 0.5);
    moustache(pen.at(-0.5, 1), hair, 'curled');
    // A top hat or a bowler
    fill('black').poly(oneOf(['M 5.6 0 L 19.4 0 L 18.6 8 L 6.4 8', 'M 5.6 8 C 4.6 -2 20.4 -2 19.4 8']));
    fill('black').poly('M 1.6 6 Q 3 7 6 7 L 19 7 Q 22 7 23.4 6 Q 23.4 9 20 9 L 5 9 Q 1.6 9 1.6 6');
    cut('red').box(7, oneOf([5, 6]), 18, 7);
  },
});
