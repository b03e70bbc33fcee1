import { subject } from '../kit.js';

export const ambulance = subject({
  id: 'ambulance',
  title: 'Ambulance',
  setting: 'road',
  leastSide: 15,
  draw({ fill, pale, cut, frame }) {
    frame(0, 0, 15, 15);
    pale('white').box(0, 2, 10, 13);
    fill('red').solid().poly([9, 4, 13, 4, 15, 8, 15, 13, 9, 13]).box(4, 4, 6, 10).box(2, 6, 8, 8);
    fill('blue').solid().box(6, 0, 9, 2);
    cut('sky').poly([10, 5, 12, 5, 14, 8.4, 10, 8.4]);
    for (const x of [3, 12]) fill('black').oval(x, 13, 2);
  },
});
