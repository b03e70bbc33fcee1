import { subject } from '../kit.js';

export const flamingo = subject({
  id: 'flamingo',
  title: 'Flamingo',
  setting: 'land',
  leastSide: 14,
  draw({ fill, eye, cut, vary }) {
    const knee = vary(2.5, 4.5);
    fill('pink').oval(6.8, 10, 4.6, 2.7).poly([0, 12.5, 3.5, 8.3, 6, 12]);
    fill('pink').curve(1.6, [10, 10.5, 13.5, 8.5, 9.5, 4, 10, 0.8, 13, 0.8]).oval(12.5, 1.4, 1.8, 1.4);
    fill('black').line(1.1, [14, 1.6, 15.2, 2.6, 15.2, 4]);
    fill('red').line(1, [7.6, 12, 7.6, 20.5, 9.3, 20.5]).line(1, [6, 12.5, knee, 16, 7.6, 16]);
    cut('blush').from(20).curve(0.6, [4.5, 10, 6.5, 11.3, 8.8, 9.8]);
    eye(12.5, 1.3, 0.4);
  },
  detailed({ fill, cut, eye, chance }) {
    const isFeeding = chance(0.4);
    if (chance(0.5)) fill('blue').solid().box(4, 24, 17, 25); // pool
    fill('red').solid().line(1, 'M 11.5 17 L 11.5 24.5 L 14 24.5').line(1, 'M 8.5 17 L 4.5 21 L 14.5 21');
    fill('pink').poly('M 0 17 C 2 11 7 8.5 12 9.5 Q 16 11 17 14 C 15 19 7 19 0 17');
    fill('pink').line(2.2, 'M 15.5 14.5 C 22 13 15 8 14.5 4.5 C 14.5 0.5 18 1 19 2').oval(18.8, 2.6, 3, 2.6);
    fill('black').poly(isFeeding ? 'M 21.5 2 Q 25.5 4 22.5 9.5 L 20.5 5' : 'M 21.5 1.5 Q 26 2.5 24.5 8 L 21 4.5');
    cut('red').line(1, 'M 5.5 14.5 Q 11 17 12.5 12.5'); // wing
    eye(19, 2.4, 0.5);
  },
  sprites: {
    key: { i: 'pink', k: 'black', r: 'red' },
    blocks: [`
      .....iii..
      .....i.ikk
      .....i...k
      ......i...
      ..iii.ii..
      1iiiiiii..
      ii.iiii...
      ....r.....
      ..rrr.....
      ....r2....
    `],
  },
});
