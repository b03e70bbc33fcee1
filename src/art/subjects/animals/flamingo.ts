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
