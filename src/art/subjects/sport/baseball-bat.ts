import { subject } from '../kit.js';

export const baseballBat = subject({
  id: 'baseball-bat',
  title: 'Baseball bat',
  setting: 'plain',
  leastSide: 14,
  dealtFrom: 21,
  draw({ fill, pale, tint }) {
    fill('tan').solid().line(2, [1.5, 13.5, 5, 8]).line(2, [5, 8, 9.5, 2], 4.4).line(1.6, [0.4, 13, 3, 14.4]);
    tint('black').line(2.4, [2, 13, 4, 9.6]);
    pale('white', 'red').oval(11.5, 11.5, 3.5);
    fill('red').solid().line(1, 'M 10 9 Q 12.5 11.5 10 14');
  },
});
