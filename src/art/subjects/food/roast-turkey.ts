import { subject } from '../kit.js';

export const roastTurkey = subject({
  id: 'roast-turkey',
  title: 'Roast turkey',
  setting: 'plain',
  leastSide: 17,
  themes: ['christmas','autumn'],
  season: { from: '11-20', to: '12-26' },
  draw({ fill, pale, cut }) {
    fill('sand').solid().line(1.8, [14, 8, 17.6, 3.6]).oval(16.6, 2, 1.5).oval(19.2, 4.4, 1.5);
    fill('brick').solid().poly('M 1.6 16 C 0 2 16 2 17.6 16').line(3.4, [12, 10, 14.4, 7.6]);
    cut('orange').line(1.1, 'M 11 6.6 C 5 9 7 14.4 11.4 13.6 Q 13.6 13 14.6 11');
    pale('white', 'grey').poly([-1, 15.4, 20, 15.4, 18, 19, 1, 19]);
  },
  detailed({ fill, pale, cut, at, oneOf }) {
    pale('white', 'grey').oval(12.5, 20, 12.5, 4.4); // dish
    pale('white', 'tan').line(3.6, [17, 11, 21.4, 5.6]).oval(20.4, 3.4, 2.4).oval(23.6, 6.2, 2.4); // bone
    fill('brick').solid().poly('M 2.5 19 C 0 5 17 3 21 17 Q 20 21 11 21.4 Q 4 21 2.5 19');
    fill('brick').solid().line(4, [15, 13, 18, 9.6]);
    cut('orange').line(1.2, `M 14 9 C ${oneOf([6, 7])} 11 8 19 14 18 Q 17 17.4 18.4 14.6`); // thigh
    for (const x of [4, 9]) at(x, 0).fill('grey').solid().line(1.3, 'M 0 9 C 3 5 -2 4 1 1'); // steam
  },
});
