import { subject } from '../kit.js';

export const candyCane = subject({
  id: 'candy-cane',
  title: 'Candy cane',
  setting: 'plain',
  leastSide: 16,
  dealtFrom: 13,
  season: { from: '12-01', to: '12-26' },
  themes: ['christmas'],
  draw({ pale, cut, oneOf }) {
    pale('white', 'red').line(5, 'M -5.6 7.6 C -6.4 -1.4 5 -1.4 4.6 7 L 4.6 19');
    const width = oneOf([1.8, 2.4]);
    cut('red').line(width, [2, 17, 7, 14.6]).line(width, [2, 11.6, 7, 9.2]).line(width, [2, 6, 7, 3])
      .line(width, [-1, 3, -3, -1]);
  },
  detailed({ at, oneOf }) {
    const cane = at(12, 12);
    cane.pale('white', 'red').line(6.6, 'M -8 -2 C -9 -13 5 -13 4.5 -4 L 4.5 12');
    const width = oneOf([2, 2.6, 3.2]);
    const stripes = cane.cut('red').line(width, [1, 10.4, 8, 6.4]).line(width, [1, 4.4, 8, 0.4]);
    stripes.line(width, [1, -1.6, 8, -5.6]).line(width, [-0.4, -6.8, 1, -12.6]).line(width, [-4.4, -5, -10, -8]);
  },
  sprites: {
    key: { r: 'red', w: 'white' },
    blocks: [`
      ...rrrr...
      ..rrWWrr..
      .rrr..rrr.
      .rWr..rWr.
      .rrr..rWr.
      ......rrr.
      ......rWr.
      ......rWr.
      ......rrr.
      ......rrr.
    `, `
      ....rrrrrr.....
      ...rrWWrrrr....
      ..rrrWWrrWrr...
      .rrrrrrrrWWrr..
      .rWWr....rWWr..
      .rWWr....rrrr..
      .rrrr....rrrr..
      ..rr.....rrWr..
      .........rWWr..
      .........rWrr..
      .........rrrr..
      .........rrWr..
      .........rWWr..
      .........rWrr..
      ..........rr...
    `],
  },
});
