import { subject } from '../kit.js';
import { smile } from './parts.js';

export const apple = subject({
  id: 'apple',
  title: 'Apple',
  setting: 'plain',
  leastSide: 10,
  detailedFrom: 20,
  style: 'plant',
  themes: ['plants'],
  draw({ fill, cut, erase, vary, chance, oneOf }) {
    fill(oneOf(['red', 'red', 'lime'])).both().blob([-2, 7, 4, 3.5, 9.5, 6.5, 8.6, 15, 4.5, 21, -2, 18.6]);
    fill('brown').line(1.2, [0, 6.5, 0, 3, -1.4, 0.5]);
    fill('green').leaf(0.8, 3, vary(6, 7.5), vary(-1, 0.5), 2.6);
    cut('blush').curve(1.1, [-4, 8, -6, 9.5, -5.6, vary(11.5, 14)]);
    if (chance(0.3)) erase().oval(8.8, 11.5, 3.2);
  },
  detailed({ fill, part, cut, at, chance, oneOf }) {
    fill('brown').solid().line(1.8, 'M 11.5 8 Q 11.5 3 9 1');
    fill(oneOf(['red', 'lime'])).poly('M 11.5 7.5 C 2 2 -2 11 1.5 19 Q 5 27 11.5 24 Q 18 27 21.5 19 C 25 11 21 2 11.5 7.5');
    part('green').solid().leaf(12.5, 4.6, 21.5, 0, 4.4);
    if (chance(0.7)) smile(at(oneOf([10, 13]), 14, { scale: 1.15 }));
    else cut('brick').line(1.6, 'M 7 10 Q 3.6 11 4.6 16'); // shine
  },
});
