import { subject } from '../kit.js';

export const barn = subject({
  id: 'barn',
  title: 'Barn',
  setting: 'land',
  leastSide: 18,
  draw({ at, frame }) {
    frame(0, 0, 19, 19);
    const barn = at(9.5, 0);
    barn.fill('red').solid().both().poly([0, 0, 6, 3, 9.5, 9, 8.5, 9, 8.5, 19, 0, 19]);
    barn.cut('yellow').box(-1.5, 4, 1.5, 7);
    barn.cut('white').box(-4.5, 9, 4.5, 18);
    barn.fill('red').solid().both().line(1, [-4, 9.5, 4, 17.5]);
  },
  detailed({ fill, pale, at, vary }) {
    // silo
    pale('silver').box(18, vary(6, 7), 25, 25);
    fill('slate').solid().poly('M 17.6 7 C 18 0.5 25 0.5 25.4 7').line(1, [19, 12.5, 24, 12.5]).line(1, [19, 18.5, 24, 18.5]);
    const barn = at(9.5, 0);
    barn.part('red').both().poly([0, 4, 6, 7, 8.5, 13, 8.5, 25, 0, 25]);
    barn.fill('slate').solid().both().line(2, [0, 3.5, 6, 6.5, 9, 13]);
    // hayloft and braced doors
    barn.cut('brown').box(-1.5, 8, 1.5, 12);
    barn.pale('white').box(-5.5, 14, 5.5, 25);
    barn.fill('brick').solid().both().line(1, [-5, 14.5, 5, 24.5]);
  },
});
