import { subject } from '../kit.js';

export const cherries = subject({
  id: 'cherries',
  title: 'Cherries',
  setting: 'plain',
  leastSide: 12,
  detailedFrom: 20,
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
  detailed({ fill, part, cut, oneOf }) {
    const fork = oneOf([12, 14]);
    fill('pine').solid().line(1.3, `M 6 14 Q 7 6 ${fork} 1`).line(1.3, `M 19 15 Q 18 7 ${fork} 1`);
    fill('green').leaf(fork, 1.5, 25, 4.5, 5.4);
    fill('red').solid().oval(6, 17, 6);
    cut('white').line(1.3, 'M 2.8 17 Q 2.8 14.4 5 14');
    part('red').oval(18.6, 19, 6);
    cut('brick').line(1.3, 'M 15.6 19 Q 15.6 16.6 17.6 16.2');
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
