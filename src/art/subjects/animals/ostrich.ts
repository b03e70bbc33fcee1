import { subject } from '../kit.js';

export const ostrich = subject({
  id: 'ostrich',
  title: 'Ostrich',
  setting: 'land',
  leastSide: 15,
  draw({ fill, eye, vary }) {
    const stride = vary(1.5, 4);
    fill('pink').line(1.4, [11.6, 10, 13, 7, 13, 1]).oval(13.6, 1, 1.9, 1.4);
    fill('pink').line(1.2, [6, 12, 6 - stride / 2, 16, 6 - stride, 20, 8 - stride, 20])
      .line(1.2, [8.5, 12, 9 + stride / 2, 16, 9 + stride / 2, 20, 11.3 + stride / 2, 20]);
    fill('black').oval(7, 10, 5.4, 3.4);
    fill('white').poly([3, 8, 0, 5.5, -1, 8.5, 2, 11]);
    fill('orange').line(1, [15, 1.5, 17, 1.5]);
    eye(13.6, 1, 0.4);
  },
});
