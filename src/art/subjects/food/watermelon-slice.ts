import { arc, subject } from '../kit.js';

export const watermelonSlice = subject({
  id: 'watermelon-slice',
  title: 'Watermelon slice',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 20,
  themes: ['summer'],
  draw({ fill, cut, vary }) {
    fill('green').poly(arc(0, 0, 10, 12.5, 0.25, 0.75));
    cut('white').poly(arc(0, -0.1, 8.6, 10.9, 0.25, 0.75));
    fill('red').poly(arc(0, 0, 7.4, 9.6, 0.25, 0.75));
    cut('black').both().oval(4.2, 2.6, 0.6, 1).oval(0, 2.8, 0.6, 1).oval(vary(2, 2.5), 6.2, 0.6, 1);
  },
  detailed({ at, oneOf }) {
    const slice = at(12, 10, { turns: oneOf([-0.07, -0.1]) });
    slice.fill('green').solid().poly(arc(0, 0, 13.5, 14.5, 0.25, 0.75));
    slice.pale('red', 'pine').poly(arc(0, 0, 11.4, 12, 0.25, 0.75));
    for (const [x, y] of [[-7, 3.4], [-2.4, 3.4], [2.4, 3.4], [7, 3.4], [-3.6, 7.8], [1.6, 8.2]]) {
      slice.fill('black').oval(x, y, 0.9); // seed
    }
  },
});
