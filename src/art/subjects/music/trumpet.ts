import { subject } from '../kit.js';

export const trumpet = subject({
  id: 'trumpet',
  title: 'Trumpet',
  setting: 'plain',
  leastSide: 16,
  draw({ fill }) {
    fill('gold').line(1.7, [0, 6, 14, 6]).poly([11, 5.2, 16, 3.8, 20, 0, 20, 12, 16, 8.2, 11, 6.8])
      .box(-0.8, 4.2, 0.6, 7.8);
    fill('gold').line(1.4, [5, 6, 3, 8, 3, 10, 5, 11.6, 11.5, 11.6, 13.4, 10, 13, 7]);
    for (const x of [5, 8, 11]) fill('orange').box(x - 0.6, 2, x + 0.6, 11).box(x - 1, 1.4, x + 1, 2.6);
  },
  sprites: {
    key: { d: 'gold', o: 'orange' },
    blocks: [`
      .........d
      ........dd
      .o.o.o.ddd
      1o.o.o.ddd
      dddddddddd
      1d.d.ddddd
      .d...d.ddd
      .ddddd..dd
      .........d
    `],
  },
});
