import { subject } from '../kit.js';
import { waves } from './sea-parts.js';

export const swan = subject({
  id: 'swan',
  title: 'Swan',
  setting: 'sea',
  leastSide: 13,
  detailedFrom: 20,
  draw({ fill, eye, cut, vary }) {
    const neck = vary(11, 13);
    fill('white').blob([0, 9, 8, 10, 13, 13, 19, 12, 18, 19, 2, 19]).poly([0, vary(7, 10), 7, 12, 3, 16]);
    fill('white').curve(2.6, [16, 15, 17, 11, neck, 6, neck, 1, 16.5, 1, 16.8, 3], 2.2);
    fill('orange').line(1.4, [17, 3, 19.8, 5], 1);
    cut('silver').from(16).curve(0.8, [4.5, 13.5, 7, 16.3, 12, 15.5]);
    eye(15.8, 1.8, 0.4);
  },
  detailed({ fill, pale, eye, at, chance }) {
    waves(at(0, 0), 21.5);
    pale('white', 'grey').poly(`M 0 13 L 8 16 L 16.5 16 C 17 12 12 10 12 5.5 C 12 -1.5 22 -1.5 22 5.5 L 19.5 7.5
      Q 16.5 6 16.5 6.5 C 17 10 23 13 22.5 18 Q 22 23 17 23 L 7 23 Q 1.5 21 0 13`);
    // The wing, raised or folded
    const [tip, second] = chance(0.6) ? [6, 10.5] : [9.5, 13];
    pale('white', 'grey')
      .poly(`M 2 ${tip} Q 7 ${second} 11 ${second + 1} C 17 14 15 20 10 19.8 C 5 19.5 2 15 2 ${tip}`);
    fill('orange').solid().poly('M 21.5 4 L 25.5 9.5 L 19.5 7.5');
    eye(18.3, 3.6, 0.6);
  },
  sprites: {
    key: { o: 'orange', w: 'white' },
    blocks: [`
      ..ww1  ..www  .ww..
      ..w.o  ..w.o  ow..1
      w..w.  1.w..  .w.ww
      wwwww  wwww.  .wwww
      2www.  wwww2  2www.
    `, `
      ....ww.
      ...w.wo
      ...w..1
      w...w..
      www.ww.
      wwwwwww
      2wwwww.
    `, `
      .....www..
      .....w.wwo
      .....w..1o
      .....ww...
      w.....ww..
      wwww2..ww.
      wwwwww.ww.
      wwwwwwwww.
      .wwwwwwww.
      3.wwwwww.3
    `],
  },
});
