import { subject } from '../kit.js';

export const lemon = subject({
  id: 'lemon',
  title: 'Lemon',
  setting: 'plain',
  leastSide: 17,
  themes: ['summer'],
  draw({ fill, cut }) {
    fill('yellow').oval(0, 11, 8.3, 6.6).line(3.6, [-8.6, 11, 8.6, 11]).leaf(-10, 11, 10, 11, 9);
    fill('green').leaf(-1, 3.4, 7, -1, 3.4).line(1.2, [-1, 5, -2, 1.5]);
    cut('white').curve(1, [-5.4, 10.5, -4.6, 8, -1.5, 7.3]).oval(4, 13, 0.6).oval(1.5, 15, 0.6).oval(5, 10.5, 0.6);
  },
});
