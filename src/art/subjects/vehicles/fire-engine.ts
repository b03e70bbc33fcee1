import { subject } from '../kit.js';
import { smallWheel, wheel } from './parts.js';

export const fireEngine = subject({
  id: 'fire-engine',
  title: 'Fire engine',
  setting: 'road',
  leastSide: 17,
  draw(pen) {
    const { fill, cut } = pen;
    fill('red').solid().box(0, 8, 17, 14).poly([11, 5, 15, 5, 17, 9, 11, 9]).box(1, 5, 3, 8).box(13, 4, 14, 5);
    fill('grey').solid().box(0, 2, 11, 5);
    cut('white').panes(1, 3, 10, 4, 2, 1);
    cut('sky').box(12, 6, 15, 9);
    for (const x of [3.5, 13.5]) smallWheel(pen, x, 13.5);
  },
  detailed(pen) {
    const { fill, pale, cut, at, oneOf } = pen;
    const ladder = at(2, 9.5, { turns: oneOf([-0.055, -0.074]) });
    ladder.fill('slate').solid().box(0, -4.6, 20, 0.4);
    for (const x of [2.6, 6.3, 10, 13.7, 17.4]) ladder.cut('white').oval(x, -2.1, 1);
    fill('slate').solid().box(2, 9, 6, 13);
    // cab with its beacon
    fill('blue').solid().box(18, 7, 21, 9);
    pale('sky', 'red').poly([16, 16, 16, 9, 22, 9, 25, 16]);
    // body and lockers
    fill('red').box(0, 12, 16, 21).box(15, 15, 25, 21);
    cut('slate').panes(2, 14, 14, 15.4, 3, 1);
    for (const x of [5.5, 19.5]) wheel(pen, x, 21, 3.5);
  },
});
