import { subject } from '../kit.js';

export const drum = subject({
  id: 'drum',
  title: 'Drum',
  setting: 'plain',
  leastSide: 15,
  dealtFrom: 13,
  detailedFrom: 23,
  draw({ fill, at, oneOf }) {
    const drum = at(7.5, 0);
    drum.fill(oneOf(['red', 'blue'])).solid().both().poly('M 0 6 L 6.5 6 L 6.5 14 Q 4 15.2 0 15');
    drum.cut('white').both().line(0.8, [5, 10, 2.5, 12.6, 0, 10]);
    drum.pale('cream').oval(0, 6, 6.5, 2.4);
    fill('brown').solid().line(1.4, [14, 0.5, 10, 3.6]).line(1.4, [1, 0.5, 5, 3.6]);
  },
  detailed({ fill, at, oneOf }) {
    const drum = at(12.5, 0);
    // Shell, cords, hoop and skin
    drum.fill(oneOf(['red', 'blue'])).both().poly('M 0 11 L 11.5 11 L 11.5 21 Q 9 25 0 25');
    drum.cut('white').both().line(1, [10, 14.5, 7, 21, 3.5, 16.5, 0, 22]);
    drum.fill('navy').solid().both().line(oneOf([1, 1.8]), 'M 11 21 Q 8 24.2 0 24.2');
    drum.pale('cream').oval(0, 11, 11.5, 4.5);
    // One stick strikes while the other is raised
    const rise = oneOf([1, 2, 3]);
    fill('brown').solid().line(1.6, [1, rise, 10, 10]).oval(10.5, 10.5, 2).line(1.6, [24, 5, 16, rise])
      .oval(15, rise, 2);
  },
  sprites: {
    key: { r: 'red', t: 'tan', w: 'white' },
    blocks: [`
      tt......tt
      .ttt..ttt.
      ...t..t...
      .rrrrrrrr.
      rrWWWWWWrr
      rrrrrrrrrr
      rWrWrrWrWr
      rWrWrrWrWr
      rrrrrrrrrr
      .rrrrrrrr.
    `, `
      tt...........tt
      .ttt.......ttt.
      ...ttt...ttt...
      ....tt...tt....
      ...rrrrrrrrr...
      .rrrWWWWWWWrrr.
      .rWWWWWWWWWWWr.
      .rrrWWWWWWWrrr.
      .rrrrrrrrrrrrr.
      .rWrrrrWrrrrWr.
      .rWWrrWWWrrWWr.
      .rrWWWWrWWWWrr.
      .rrrWWrrrWWrrr.
      .rrrrrrrrrrrrr.
      ...rrrrrrrrr...
    `],
  },
});
