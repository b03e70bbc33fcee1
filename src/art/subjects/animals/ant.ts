import { subject } from '../kit.js';

export const ant = subject({
  id: 'ant',
  title: 'Ant',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, eye, vary, oneOf }) {
    const coat = fill(oneOf(['black', 'brick'])).solid();
    coat.oval(3, 10, 4.2, 3.2).oval(10.3, 10, 2.6, 1.9).oval(17, 8, 3, 2.7).line(1.1, [5, 10, 11, 10, 16, 8.5]);
    fill('slate').solid().line(1.1, [9, 11, 6, 15, 4, 18]).line(1.1, [10.3, 11, 10.3, 18])
      .line(1.1, [11.6, 11, 15, 14, 16.5, 18]);
    fill('slate').solid().line(1.1, [16, 5.5, 14.6, 2, vary(11.5, 13), 1.5]).line(1.1, [18, 5.5, 18.6, 2, 21, 1.5]);
    eye(17.6, 7.8, 0.55);
  },
});
