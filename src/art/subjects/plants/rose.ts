import { arc, subject } from '../kit.js';
import { blade } from './parts.js';

export const rose = subject({
  id: 'rose',
  title: 'Rose',
  setting: 'plain',
  leastSide: 16,
  themes: ['valentine'],
  draw({ fill, cut, vary, oneOf }) {
    const petals = oneOf(['red', 'red', 'pink']);
    fill('green').line(1.2, [0, 9, 0, 21]).leaf(0, 17.5, vary(6, 7.5), 12.5, 2.8).leaf(0, 19, vary(-7.5, -6), 14, 2.8);
    fill(petals).poly([-5.6, 2, -3, 2.3, -2.6, 0, 2.6, 0, 3, 2.3, 5.6, 2, ...arc(0, 5, 5, 5.6, 0.25, 0.75)]);
    cut('brick').line(0.8, [-3, 3.3, 1.3, 6.3, 1.6, 8.6]).line(0.8, [3, 3.3, 0.3, 5]).line(0.8, [-1, 1.8, 1, 1.8]);
  },
  detailedFrom: 20,
  detailed({ fill, at, frame, vary, oneOf }) {
    frame(0, 0, 25, 25);
    const petals = oneOf(['red', 'red', 'pink']);
    fill('green').solid().line(1.4, 'M 12.5 15 Q 13 21 11 25');
    blade(at(12.5, 22, { turns: vary(-0.09, -0.06) }));
    blade(at(11.5, 23, { turns: 0.06, flip: true }));
    // The furled heart, and the two petals that wrap it
    const bloom = at(12.5, 0);
    bloom.part(petals).solid().oval(0, 4, 5.5, 4).box(-3, 6, 3, 12);
    bloom.cut('brick').line(1, 'M 0.5 4 Q -3 4.4 -2.5 2.5 Q 0 1.6 3 2.6');
    bloom.part(petals).poly('M 8.5 3.5 Q 1 5 -3 14 C 3 18 8 14 7 8');
    bloom.part(petals).poly('M -8.5 3.5 Q 0 6 3 15.6 C -3 17 -8 14 -7 8');
  },
  sprites: {
    key: { g: 'green', m: 'brick', r: 'red' },
    blocks: [`
      .....rrrrr.....
      ..r.rrMMMrr.r..
      ..rrMrrrrrMrr..
      ..rrrMMrMMrrr..
      ..rrrrrMrrrrr..
      ..rrrrrrMrrrr..
      ...rrrrrMrrr...
      ....rrrrrrr....
      ......ggg......
      .......g...ggg.
      .ggg...g..gggg.
      .gggg..g.gggg..
      ..gggg.ggg.....
      .....ggg.......
      .......g.......
    `],
  },
});
