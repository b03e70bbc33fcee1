import { subject } from '../kit.js';

export const avocado = subject({
  id: 'avocado',
  title: 'Avocado',
  setting: 'plain',
  leastSide: 15,
  draw({ fill, cut, vary }) {
    fill('pine').oval(0, 13, 7.6, 7.2).oval(0, 4.6, 4.4, 4.6).poly([-4.3, 4, 4.3, 4, 7, 10.5, -7, 10.5]);
    cut('lime').oval(0, 13, 5.9, 5.5).oval(0, 4.8, 2.7, 3).poly([-2.7, 4.5, 2.7, 4.5, 5.3, 11, -5.3, 11]);
    fill('brown').oval(0, 12.8, vary(3, 3.4), 3.5);
  },
});
