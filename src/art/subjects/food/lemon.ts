import { subject } from '../kit.js';

export const lemon = subject({
  id: 'lemon',
  title: 'Lemon',
  setting: 'plain',
  leastSide: 17,
  themes: ['summer'],
  draw({ at }) {
    const lemon = at(0, 0);
    lemon.fill('yellow').both().poly('M 0 -6.6 Q 6 -6.6 8 -2 L 10.4 -1 L 10.4 1 L 8 2 Q 6 6.6 0 6.6');
    lemon.cut('gold').line(1.2, 'M -5.4 0 Q -4.6 -3.6 -1 -3.8');
    lemon.fill('green').solid().line(1.4, [0, -6.6, -1.4, -10.4]).leaf(-0.6, -8.6, 8, -11.4, 3.4);
  },
});
