import { BRIGHT, subject } from '../kit.js';

export const scissors = subject({
  id: 'scissors',
  title: 'Scissors',
  setting: 'plain',
  leastSide: 14,
  draw({ fill, cut, erase, vary, oneOf }) {
    const grip = oneOf(BRIGHT);
    const gape = vary(4.5, 7);
    fill('grey').both().line(2.5, [-2.4, 13, 1, 8], 2.4).line(2.4, [1, 8, gape, 0], 1);
    fill(grip).both().oval(4.6, 16.3, 3.7);
    erase().both().oval(4.6, 16.3, 1.9);
    cut('black').from(22).both().oval(0, 9.6, 0.5);
  },
});
