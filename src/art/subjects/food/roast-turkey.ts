import { arc, subject } from '../kit.js';

export const roastTurkey = subject({
  id: 'roast-turkey',
  title: 'Roast turkey',
  setting: 'plain',
  leastSide: 17,
  themes: ['christmas','autumn'],
  season: { from: '11-20', to: '12-26' },
  draw({ fill, cut }) {
    fill('brick').poly(arc(8.4, 15, 8, 9.6, -0.25, 0.25));
    cut('cream').curve(1.1, [11, 6.4, 6, 9, 6.4, 13.4, 12, 13, 15.6, 9.6]);
    fill('orange').line(4.6, [10, 10, 13.4, 7], 2.6);
    fill('sand').line(1.5, [13, 7.4, 17.6, 2.6]).oval(16.8, 1.2, 1.4).oval(19.2, 3.4, 1.4);
    fill('silver').poly([-1, 16.2, 20, 16.2, 17, 18.6, 2, 18.6]);
    for (const x of [3, 7.6]) fill('silver').curve(1.1, [x, 4, x + 1.2, 2.8, x - 1.2, 1.2, x, 0]);
  },
  detailed({ fill, part, pale, cut }) {
    pale('white', 'grey').oval(12.5, 20, 12.5, 4.4); // dish
    fill('sand').solid().line(1.6, [13, 8, 15.5, 3]).oval(14.4, 2, 1.4).oval(17, 3, 1.4); // far leg
    part('brick').solid().poly('M 2.5 19 C 0 5 18 3 20.5 17 Q 20 21 11 21.4 Q 4 21 2.5 19');
    cut('cream').line(1.1, 'M 5 14 Q 5.4 11 8 10');
    pale('white', 'tan').line(3.4, [18, 11, 22, 6.6]).oval(21.6, 4.8, 2.1).oval(24, 7.4, 2.1); // bone
    pale('orange', 'brown').poly('M 19 9 C 12 8 7 13 10 17.5 C 14 22 20 17 20.6 11');
  },
});
