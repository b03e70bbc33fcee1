import { subject } from '../kit.js';

export const stork = subject({
  id: 'stork',
  title: 'Stork',
  setting: 'land',
  leastSide: 17,
  draw({ fill, eye, vary }) {
    const knee = vary(3, 5);
    fill('white').line(4.8, [9, 8.5, 5.5, 10.3]).curve(1.6, [10, 8.5, 12, 6, 9.6, 3, 11, 1]).oval(11.6, 1.3, 1.8, 1.5);
    fill('black').poly([4.5, 8.3, 0, 13.6, 6.5, 12.4]);
    fill('red').line(1.4, [13, 1.5, 19, 3], 0.8).line(1, [8, 12, 8, 21, 10, 21])
      .line(1, [8, 16.3, knee, 16.3, 6.5, 12.5]);
    eye(11.6, 1.3, 0.4);
  },
});
