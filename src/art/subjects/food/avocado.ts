import { subject } from '../kit.js';

export const avocado = subject({
  id: 'avocado',
  title: 'Avocado',
  setting: 'plain',
  leastSide: 15,
  draw({ at, oneOf }) {
    const skin = 'M 0 -9 C 4 -9 3.6 -4 5.6 -1 C 10 9 -10 9 -5.6 -1 C -3.6 -4 -4 -9 0 -9';
    at(oneOf([2, 3]), 9).fill('pine').solid().both().poly(skin); // the other half
    const half = at(7, 9);
    half.pale('lime', 'pine').both().poly(skin);
    half.fill('brown').solid().oval(0, 1.4, 2.8);
  },
});
