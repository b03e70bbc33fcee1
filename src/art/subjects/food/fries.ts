import { subject } from '../kit.js';

export const fries = subject({
  id: 'fries',
  title: 'French fries',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, cut }) {
    const fries = fill('gold').solid();
    for (const [x, top] of [[-4.5, 3], [-1.5, 0], [1.5, 2], [4.5, 1]]) fries.box(x - 1, top, x + 1, 10);
    fill('red').solid().both().poly('M 0 8.6 Q 4 8.6 6.6 6 L 5 15 L 0 15');
    cut('yellow').oval(0, 11.6, 2.2, 1.5);
  },
  sprites: {
    key: { d: 'gold', r: 'red', y: 'yellow' },
    blocks: [`
      ......dd.......
      ...dd.dd....dd.
      ...dd.dd.dd.dd.
      dd.dd.dd.dd.dd.
      dd.dd.dd.dd.dd.
      dd.dd.dd.dd.dd.
      rr.dd.dd.dd.rr.
      rrrrddddddrrrr.
      rrrrrrrrrrrrrr.
      .rrrrrrrrrrrr..
      .rrrrYYYYrrrr..
      .rrrYYYYYYrrr..
      .rrrrYYYYrrrr..
      ..rrrrrrrrrr...
      ..rrrrrrrrrr...
    `],
  },
});
