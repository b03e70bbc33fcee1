import { subject } from '../kit.js';
import { shank } from './bird-parts.js';
import { waves } from './sea-parts.js';

export const pelican = subject({
  id: 'pelican',
  title: 'Pelican',
  setting: 'sea',
  leastSide: 16,
  dealtFrom: 20,
  detailedFrom: 20,
  draw({ fill, cut, eye, vary }) {
    fill('white').blob([0, 11, 8, 11, 14, 12, 13.5, 20, 2, 20]).poly([-1, 11, 5, 13, 3, 17])
      .curve(2.8, [11, 15, 7, 9, 7.5, 3]).oval(8.6, 2.8, 2.9, 2.4);
    fill('orange').poly([11, 2, 22, 4, 19, vary(7, 8), 14, 9, 10.6, 6]);
    cut('red').from(17).line(0.6, [12.3, 4, 18.5, 4.8]);
    cut('silver').from(18).curve(0.7, [4, 15, 6, 17.3, 10, 16.6]);
    eye(8.8, 2.6, 0.5);
  },
  detailed({ fill, pale, eye, at, chance, oneOf }) {
    const isSwimming = chance(0.5);
    if (!isSwimming) for (const x of [6, 12]) shank(at(0, 0), 'orange', x, 21, 25.5);
    pale('white', 'grey').oval(8, 4.2, 4.6, 4.2)
      .poly('M 3.6 5 C 3.5 9 7 11 7 13 L -1 13.5 C 1 21 5 22.5 10 22.5 C 18 22.5 17 16 13 12.5 Q 10 9 11 5');
    pale('yellow').poly(`M 11 5 L 24.5 6 C 22 ${oneOf([12, 14])} 15 ${oneOf([13, 14])} 11 8.5`); // pouch
    fill('orange').solid().poly('M 11.5 3 L 23 4 Q 25.5 4.5 25 8 L 23.5 6.2 L 11.5 5.6'); // bill
    fill('slate').solid().poly('M -1 13.5 L 8 14 C 13 15 12 20 7.5 19.5 Q 2 19 -1 13.5'); // wing
    if (isSwimming) waves(at(0, 0), 21);
    eye(8.2, 4, 0.9);
  },
});
