import { subject } from '../kit.js';

export const basketballHoop = subject({
  id: 'basketball-hoop',
  title: 'Basketball hoop',
  setting: 'plain',
  leastSide: 16,
  detailedFrom: 23,
  dealtFrom: 23,
  draw({ fill, vary }) {
    fill('orange').oval(vary(-2, 3), 3.6, 4);
    fill('red').line(1.8, [-8, 9.6, 8, 9.6]);
    fill('grey').both().line(1, [7, 10, 4.6, 15, 4.6, 21]).line(1, [7, 10, -4.6, 20]).line(1, [0, 10, 4.8, 15, 0, 20]);
  },
  detailed({ at, oneOf }) {
    // Net and rim
    const hoop = at(oneOf([9.5, 10.5, 11.5]), 13);
    hoop.fill('slate').solid().both().line(1, 'M 8 1 Q 5 6 5 11.5').line(1, [3, 1, 2, 6, 2, 11.5]).box(0, 3, 6.5, 4)
      .box(0, 6, 5.5, 7).box(0, 9, 5.5, 10);
    hoop.fill('red').solid().line(2, [-8.5, 0, 8.5, 0]);
    // Ball
    const ball = at(oneOf([16.5, 17.5]), oneOf([5.5, 6.5]));
    ball.pale('orange').oval(0, 0, 6.5);
    ball.fill('black').both().line(0.8, [0, -6, 0, 6]).line(0.8, [0, 0, 6, 0]).line(0.8, 'M 4.4 -4.4 Q 1.6 0 4.4 4.4');
  },
});
