import { subject } from '../kit.js';

export const boxingGlove = subject({
  id: 'boxing-glove',
  title: 'Boxing glove',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, part, cut, oneOf }) {
    const leather = oneOf(['red', 'blue']);
    fill(leather).solid().poly('M 5 15 Q 3.5 9 4 5 Q 5 0 11 0 Q 18 0 18 6 Q 18 11 15 15 Z');
    part(leather).solid().line(4.4, [2, 8, 3, 11, 6, 13]);
    part('navy').solid().box(5, 15, 15, 20);
    cut('white').line(1, 'M 11 2.5 Q 15 2.5 15.5 6').box(8, 17, 12, 18);
  },
});
