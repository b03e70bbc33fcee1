import { BRIGHT, subject } from '../kit.js';

export const iceLolly = subject({
  id: 'ice-lolly',
  title: 'Ice lolly',
  setting: 'plain',
  leastSide: 16,
  themes: ['summer'],
  draw({ fill, cut, erase, tint, vary, oneOf }) {
    fill('tan').line(2.4, [0, 14, 0, 20]);
    fill(oneOf(['red', 'orange', 'brown'])).oval(0, 4, 5.6, 4).box(-5.6, 4, 5.6, 14.5);
    tint('pink').box(-6, 10.5, 6, 14.5);
    cut('white').line(1.1, [-2.4, 4, -2.4, 11.5]).line(1.1, [1.4, 7.5, 1.4, 11.5]);
    erase().oval(5, 1.8, vary(2.4, 3));
  },
  sprites: {
    key: { i: 'pink', t: 'tan', x: BRIGHT },
    blocks: [`
      .xxx.
      xxxx1
      xxxxx
      xxxxx
      xxxxx
      iiiii
      iiiii
      ..t..
      ..t..
      ..t..
    `],
  },
});
