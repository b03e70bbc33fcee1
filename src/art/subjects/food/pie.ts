import { subject } from '../kit.js';

export const pie = subject({
  id: 'pie',
  title: 'Pie',
  setting: 'plain',
  leastSide: 16,
  themes: ['autumn'],
  draw({ fill, pale, cut, at }) {
    pale('sand', 'tan').poly('M -9 13 C -8 3 8 3 9 13');
    fill('grey').solid().poly([-8.6, 13, 8.6, 13, 7, 18.4, -7, 18.4]);
    fill('tan').solid().line(2, [-9.4, 13, 9.4, 13]);
    cut('silver').both().box(0, 15, 0.5, 17.4).box(3.4, 15, 4.4, 17.4);
    fill('red').solid().both().line(1, [0, 8, 0, 10]).line(1, [3, 8.6, 4, 10]);
    for (const x of [-3.4, 2.6]) at(x, 0).fill('silver').solid().line(1.2, 'M 0 6 C 3.4 3 -2.6 2 1 -1');
  },
});
