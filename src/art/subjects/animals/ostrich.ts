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
  detailed({ fill, pale, cut, eye, chance }) {
    const isRunning = chance(0.5);
    const legs = fill('tan').solid().line(1.6, 'M 12 18 L 12 24.2 L 15 24.2');
    legs.line(1.6, isRunning ? 'M 8 18 L 6 21.5 L 1.5 21.5 L 1.5 23.5' : 'M 7.5 18 L 6 21 L 6 24.2 L 8.5 24.2');
    pale('white', 'grey').poly('M 6 12 C 6 5 0 5 -1.5 9 C -2 13 1 16 5 15'); // plume
    fill('pink').solid().line(2, 'M 15 15 Q 19 14 18 6');
    fill('black').poly('M 3 14 C 4 8 14 8 17 14 C 15 21 5 21 3 14');
    pale('blush').oval(18, 3.4, 3.8, 3.4);
    fill('orange').solid().poly('M 21 2.8 L 25.5 4.4 L 25 5.6 L 20.5 5.8');
    cut('white').line(1, 'M 7 14.5 Q 10.5 17.5 13 13.5'); // wing
    eye(18.6, 3.2, 0.7);
  },
});
