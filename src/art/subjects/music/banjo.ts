import { subject } from '../kit.js';

export const banjo = subject({
  id: 'banjo',
  title: 'Banjo',
  setting: 'plain',
  leastSide: 17,
  draw(pen) {
    const { fill, cut } = pen.at(0, 0, { turns: 0.125 });
    fill('brown').oval(0, 15.6, 6.8).box(-1.1, -2, 1.1, 11).box(-2.4, -3.4, 2.4, -0.4);
    cut('cream').oval(0, 15.6, 4.5);
    fill('black').box(-0.6, 10, 0.6, 17).box(-2, 16.2, 2, 17.6);
  },
});
