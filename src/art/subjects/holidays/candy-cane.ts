import { arc, polar, subject } from '../kit.js';

export const candyCane = subject({
  id: 'candy-cane',
  title: 'Candy cane',
  setting: 'plain',
  leastSide: 16,
  detailedFrom: 20,
  season: { from: '12-01', to: '12-26' },
  themes: ['christmas'],
  draw({ fill, cut, vary }) {
    fill('red').line(5.4, [-5, vary(7, 9), ...arc(0, 6, 5, 5, -0.25, 0.25), 5, 21]);
    for (const y of [7, 11, 15, 19]) cut('white').box(4, y, 6, y + 1.8);
    for (const turn of [-0.2, -0.04, 0.12]) cut('white').oval(...polar(0, 6, 5, turn), 1.1);
  },
  detailed({ at, oneOf }) {
    const cane = at(12, 12, { turns: oneOf([0.05, 0.08]) });
    cane.pale('white', 'red').line(6, 'M -7.5 -3 C -9 -13 5 -13 4.5 -4 L 4.5 13');
    // stripes
    cane.cut('red').line(2.4, [0, 12, 9, 8.5]).line(2.4, [0, 6.5, 9, 3]).line(2.4, [0, 1, 9, -2.5]);
    cane.cut('red').line(2.4, [0, -5, 8, -8.5]).line(2.4, [-1.5, -6, 0, -14]).line(2.4, [-3.5, -5, -10, -10]);
  },
  sprites: {
    key: { r: 'red', w: 'white' },
    blocks: [`
      ..rrrr..
      .rrWrrr.
      rrr..rrr
      rWr..rWr
      rrr..rrr
      .....rrr
      .....rWr
      .....rrr
      .....rWr
      .....rrr
    `],
  },
});
