import { subject } from '../kit.js';

export const lemon = subject({
  id: 'lemon',
  title: 'Lemon',
  setting: 'plain',
  leastSide: 17,
  themes: ['summer'],
  draw({ at, oneOf }) {
    const lemon = at(0, 0, { turns: oneOf([-0.04, -0.08]) });
    const peel = 'M -10.4 -1 Q -8 -2 -7 -4 C -3 -8.6 3 -8.6 7 -4 Q 8 -2 10.4 -1 L 10.4 1 Q 8 2 7 4 C 3 8.6 -3 8.6 -7 4 Q -8 2 -10.4 1';
    lemon.fill('yellow').poly(peel);
    lemon.cut('gold').line(1.2, 'M -5 0 Q -4 -4 0 -4.2');
    lemon.fill('green').solid().leaf(8.6, -2, 3, -12, 4);
  },
});
