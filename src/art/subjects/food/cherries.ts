import { subject } from '../kit.js';

export const cherries = subject({
  id: 'cherries',
  title: 'Cherries',
  setting: 'plain',
  leastSide: 12,
  style: 'plant',
  themes: ['plants'],
  draw({ fill, cut, vary }) {
    const fork = vary(8, 13);
    for (const x of [4.2, 15]) {
      const y = vary(13, 16);
      fill('green').curve(1.1, [x, y, (2 * x + fork) / 3, 6, fork, 1]);
      fill('red').oval(x, y, 4.3);
      cut('blush').oval(x - 1.5, y - 1, 0.8);
    }
    fill('green').leaf(fork, 1, fork + 7.5, vary(0.5, 3), 3);
  },
  sprites: {
    key: { g: 'green', r: 'red', w: 'white' },
    blocks: [`
      .....gggg1
      ....gg.gg.
      ...g.g....
      ..gg.gg...
      ..g...gg..
      .rr....rr.
      rrrr..rrrr
      rWrr..rWrr
      rrrr..rrrr
      .rr....rr.
    `],
  },
});
