import { subject } from '../kit.js';

export const chocolateBar = subject({
  id: 'chocolate-bar',
  title: 'Chocolate bar',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 20,
  themes: ['valentine'],
  draw({ fill, part, cut, erase, oneOf }) {
    fill('brown').box(-6.5, 0, 6.5, 12);
    cut('tan').box(-2.6, 0, -1.7, 11).box(1.7, 0, 2.6, 11).box(-7, 3.2, 7, 4.1).box(-7, 7.2, 7, 8.1);
    erase().box(2, -1, 7, 3.6);
    part(oneOf(['red', 'purple'])).poly([-7, 10, 7, 12, 7, 21, -7, 21]);
    cut('white').oval(0, 16.4, 4, 1.6);
  },
  detailed({ at, oneOf }) {
    const bar = at(12, 12, { turns: oneOf([0.05, 0.125]) });
    bar.fill('brown').solid().poly([-7, -12, 2.4, -12, 2.4, -7.4, 7, -7.4, 7, 2, -7, 2]);
    bar.cut('tan').line(1, [-2.4, -12, -2.4, 0]).line(1, [2.4, -7, 2.4, 0]).line(1, [-7, -7.4, 2, -7.4]).line(1, [-7, -3, 7, -3]);
    bar.pale(oneOf(['pink', 'yellow']), 'red').poly([-8, -1, 8, 1, 8, 13, -8, 13]); // wrapper
    bar.fill('red').solid().poly('M 0 10.6 C -9 4.6 -3 0 0 4.4 C 3 0 9 4.6 0 10.6');
  },
});
