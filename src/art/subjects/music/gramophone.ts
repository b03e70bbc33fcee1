import { subject } from '../kit.js';

export const gramophone = subject({
  id: 'gramophone',
  title: 'Gramophone',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 22,
  dealtFrom: 22,
  draw({ fill, cut }) {
    fill('brown').box(3, 16, 16, 21).line(1.1, [16, 19, 19, 19, 19, 17]);
    fill('gold').line(1.8, [7, 16, 4, 13, 4, 10.6, 7, 8.4]).poly([5, 8, 10, 4.6, 14, 0, 14, 13, 10, 10.4, 5, 10.6])
      .oval(15, 6.4, 3.8, 6.8);
    cut('brick').oval(15.4, 6.4, 2, 4.6);
    cut('yellow').box(5, 17.8, 14, 19);
  },
  detailed({ fill, cut, at, oneOf }) {
    const brass = oneOf(['gold', 'orange']);
    // Cabinet, crank and record
    fill('brown').solid().poly([3, 19, 18, 19, 19, 25, 2, 25]);
    cut('sand').box(oneOf([5, 6]), 21, 15, 23);
    fill('black').box(7, 17, 16, 18).box(10, 17, 13, 19).box(18, 22, 22, 23).box(21, 19, 22, 23).box(21, 18, 24, 20);
    // Arm, horn and its mouth
    fill(brass).solid().line(2, 'M 4 19 Q -1 13 4 10.5').poly('M 2.5 10 Q 10 8 14.5 1 L 18 14.5 Q 11 11 3.5 12.5 Z');
    const mouth = at(oneOf([17.5, 18.5]), 7.5, { turns: oneOf([0, -0.03, -0.05]) });
    mouth.fill(brass).solid().oval(0, 0, 5.5, 7.5);
    mouth.cut('cream').oval(0, 0, oneOf([3.5, 4.2]), 6);
    mouth.fill('brick').solid().oval(-2, 0, 2, 3);
  },
});
