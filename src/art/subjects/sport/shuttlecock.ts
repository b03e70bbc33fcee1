import { subject } from '../kit.js';

export const shuttlecock = subject({
  id: 'shuttlecock',
  title: 'Shuttlecock',
  setting: 'plain',
  leastSide: 16,
  dealtFrom: 17,
  draw({ fill, cut }) {
    fill('silver').solid().both().poly([0, 0, 1.5, 0, 2.5, 1.4, 3.5, 0, 6.5, 0, 7.5, 2, 2.5, 11, 0, 11]);
    cut('white').both().box(0, 1, 0.5, 7).line(1, [5, 2, 2.6, 7]);
    fill('red').solid().both().oval(0, 12.5, 2.5).box(0, 11, 2.5, 13);
    cut('white').both().box(0, 10, 1.5, 11);
  },
});
