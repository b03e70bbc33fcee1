import { subject } from '../kit.js';

export const ant = subject({
  id: 'ant',
  title: 'Ant',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, eye, frame, oneOf }) {
    frame(0, 0, 20, 19);
    const coat = fill(oneOf(['black', 'brick'])).solid().oval(3.5, 9.5, 3.5).oval(10.5, 10, 2.5, 2)
      .oval(16.5, 7.5, 3.5);
    coat.box(6, 9, 15, 11);
    // Legs and feelers
    coat.box(8, 11, 9, 15).box(5, 14, 9, 15).box(5, 14, 6, 18).box(10, 11, 11, 18);
    coat.box(12, 11, 13, 14).box(12, 13, 16, 14).box(15, 13, 16, 18);
    coat.box(15, 1, 16, 5).box(13, 1, 16, 2).box(17, 1, 18, 5).box(17, 1, 20, 2);
    fill('green').solid().box(oneOf([0, 2]), 17, oneOf([18, 20]), 19);
    eye(17, 7, 1);
  },
});
