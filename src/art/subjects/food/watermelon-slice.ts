import { arc, subject } from '../kit.js';

export const watermelonSlice = subject({
  id: 'watermelon-slice',
  title: 'Watermelon slice',
  setting: 'plain',
  leastSide: 17,
  themes: ['summer'],
  draw({ fill, cut, vary }) {
    fill('green').poly(arc(0, 0, 10, 12.5, 0.25, 0.75));
    cut('white').poly(arc(0, -0.1, 8.6, 10.9, 0.25, 0.75));
    fill('red').poly(arc(0, 0, 7.4, 9.6, 0.25, 0.75));
    cut('black').both().oval(4.2, 2.6, 0.6, 1).oval(0, 2.8, 0.6, 1).oval(vary(2, 2.5), 6.2, 0.6, 1);
  },
});
