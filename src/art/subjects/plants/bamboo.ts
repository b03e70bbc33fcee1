import { subject } from '../kit.js';

export const bamboo = subject({
  id: 'bamboo',
  title: 'Bamboo',
  setting: 'plain',
  leastSide: 19,
  dealtFrom: 21,
  draw({ fill, vary }) {
    for (const [x, shift] of [[4, 0], [vary(11, 13), 3]]) {
      for (const y of [0, 7, 14]) fill('green').box(x - 1.4, Math.max(0, y - shift), x + 1.4, y + 5.8 - shift);
      fill('green').box(x - 1.4, 21 - shift, x + 1.4, 21);
    }
    fill('pine').leaf(13, 10.5, 21, 5.5, 2.4).leaf(13, 10.5, 20, 14, 2.2).leaf(3, 6.3, -3, 2, 2.2);
  },
  detailedFrom: 20,
  detailed({ fill, at, frame, vary }) {
    frame(0, 0, 25, 25);
    // Two leaning canes, whose joints are staggered
    for (const [x, turns, first] of [[7.5, vary(-0.015, 0), -7], [16, vary(0.01, 0.03), -9]]) {
      const cane = at(x, 12.5, { turns });
      cane.fill('lime').box(-2.7, -12.4, 2.7, 12.4);
      for (let y = first; y < 10; y += 7) cane.cut('pine').line(1, [-2, y, 2, y]);
    }
    fill('pine').solid().leaf(19, 10, 25, vary(2, 5), 3).leaf(19, 10, 25, vary(14, 17), 3).leaf(17, 19, 24, 24, 2.8);
    fill('pine').solid().leaf(5.5, 13, 0, vary(4, 7), 3).leaf(5.5, 13, 0, vary(18, 21), 3);
  },
});
