import { subject } from '../kit.js';

export const volcano = subject({
  id: 'volcano',
  title: 'Volcano',
  setting: 'land',
  leastSide: 18,
  draw({ fill, part, cut, frame }) {
    frame(0, 0, 18, 18);
    fill('grey').oval(9, 2.5, 3.5, 2.5).oval(5, 3.5, 2.5, 2).oval(13, 3, 3, 2).box(8, 4, 10, 9);
    part('brown').solid().poly('M 0 18 Q 5 14 6 8 L 12 8 Q 13 14 18 18');
    cut('orange').line(1, [8.5, 9.5, 8.5, 12, 6.5, 15]).line(1, [10.5, 11, 11.5, 14]);
  },
  detailedFrom: 20,
  detailed({ fill, pale, at, frame, chance }) {
    frame(0, 0, 25, 25);
    if (chance(0.5)) {
      // A cloud of ash
      const billows = 'M 10.5 12 Q 11 8 8 7.5 C 2 9 1.5 2 7 2.5 C 8 -1 14 -1 15.5 1.5 C 23 -1.5 26 8 17.5 7.5';
      pale('silver').poly(`${billows} Q 14 8 14.5 12`);
    } else {
      // A fountain of lava
      const jets = at(12.5, 10).fill('orange').solid().both();
      jets.poly('M 0 0 L 1.8 -7 Q 2 -10 0 -10').poly('M 1 0.5 C 3 -8 9 -9 10.5 -3.5 Q 6 -6 2.5 0.5');
    }
    // The cone, and the lava that runs down it
    const cone = 'M -1 25 Q 7 19 8.5 11 L 16.5 11 Q 18 19 26 25';
    pale('tan').poly(cone);
    const lava = 'M 8.5 11 L 16.5 11 L 18.5 17 Q 17 19.5 15.5 15.5 C 14 15 15 21.5 12.8 21.5 C 10.5 21.5 12 15 10.5 15';
    fill('red').solid().poly(`${lava} Q 8.5 19.5 6 18.5`);
    if (chance(0.6)) fill('brown').solid().poly('M 18 17 Q 21 22 26 25 L 19.5 25');
  },
});
