import { subject } from '../kit.js';
import { branch } from './bird-parts.js';

export const toucan = subject({
  id: 'toucan',
  title: 'Toucan',
  setting: 'plain',
  leastSide: 16,
  dealtFrom: 20,
  detailedFrom: 20,
  draw({ fill, cut, tint, eye, vary }) {
    fill('brown').solid().line(1.2, [0, 17.3, 13, 17.3]);
    fill('black').oval(6, 4.4, 4.2, 4.2).oval(5, 10, 4.6, 5).line(2.8, [2.6, 13, 1, 20]).box(6, 14, 7.3, 17);
    fill('orange').solid().poly([9.5, 1, 15, 1, 19, 2.6, 21, vary(7, 8), 17, 6.4, 9.5, 6.8]);
    tint('red').box(17.6, 0, 21, 9);
    cut('black').line(0.7, [11.3, 4.4, 17, 4.4]);
    cut('yellow').oval(6.6, 9, 1.4, 2.3);
    eye(6.3, 3.8, 0.9);
  },
  detailed({ fill, pale, eye, at, chance, oneOf }) {
    branch(at(0, 0), 5, 21.5);
    fill('black')
      .poly('M 12 1.5 C 6 -2 1.5 2 2.5 8 C -1 13 1 18 2 19 L 0 25.5 L 4 25.5 L 6 20.5 C 15 21 16.5 14 12 8');
    pale('yellow').poly('M 12.5 2 C 6 0 4 5 5.5 9 C 6 15 13 17 13.5 11'); // bib
    pale(oneOf(['orange', 'gold', 'lime'])).poly('M 12 1 C 20 -1 26 3 25 11.5 Q 20 8 12 9.3'); // bill
    fill('black').poly('M 21 2.3 Q 25.8 5 25 11.5 L 21 9.3');
    if (chance(0.5)) fill('red').solid().box(12.5, 6, 22, 7);
    fill('slate').solid().box(8, 19, 10, 21); // foot
    eye(9, 5, 1);
  },
});
