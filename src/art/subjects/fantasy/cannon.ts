import { subject } from '../kit.js';
import { fine } from '../people/portrait-parts.js';

export const cannon = subject({
  id: 'cannon',
  title: 'Cannon',
  setting: 'plain',
  leastSide: 17,
  dealtFrom: 23,
  detailedFrom: 20,
  draw({ fill, part, cut }) {
    fill('slate').line(7, [4, 10.6, 17, 4.6], 4.2).line(1.6, [17, 1.4, 19.6, 7]).curve(1, [3, 7, 2.6, 4, 0, 3]);
    part('brown').oval(9, 15, 5.4);
    fill('brown').line(2, [6, 16, 0, 19.6]);
    cut('sand').oval(9, 15, 3.8);
    fill('brown').line(1, [5, 15, 13, 15]).line(1, [9, 11, 9, 19]);
    fill('black').oval(18.4, 18.4, 2);
  },
  detailed(pen) {
    const { fill, pale, cut, at, frame, oneOf } = pen;
    frame(0, 0, 25, 23);
    const barrel = at(11, 10, { turns: oneOf([-0.05, -0.075]) });
    // Barrel, with its knob, muzzle and fuse
    barrel.fill('slate').oval(-5, 0, 4.4).poly([-5, -4.4, 12, -2.6, 12, 2.6, -5, 4.4]).oval(-10, 0, 1.4);
    barrel.fill('slate').box(11, -3.6, 13.4, 3.6).line(fine(pen), [-4, -4, -4.4, -6.4]);
    // The carriage, and a spoked wheel
    fill('brown').solid().poly([4, 12, 11, 10, 10, 18, 2, 23, 0, 23, 0, 21, 4, 18]);
    pale('sand', 'brown').oval(11.5, 16.5, 6.5);
    fill('brown').solid().ring(oneOf([1, 1.6]), 11.5, 16.5, 5.8).oval(11.5, 16.5, 1.5);
    fill('brown').solid().line(0.8, [6, 16.5, 17, 16.5]).line(0.8, [11.5, 11, 11.5, 22]);
    // Cannonball
    fill('black').oval(22, 20, 3);
    cut('silver').oval(21.4, 19.4, 0.6);
  },
});
