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
    barn.fill('red').solid().both().line(1.1, [-4, 9.5, 4, 17.5]);
  },
});
