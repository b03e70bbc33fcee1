import { subject } from '../kit.js';

export const guitar = subject({
  id: 'guitar',
  title: 'Guitar',
  setting: 'plain',
  leastSide: 14,
  draw(pen) {
    const { fill, cut, vary, oneOf } = pen.at(0, 0, { turns: 0.125 });
    const wood = oneOf(['orange', 'tan', 'red']);
    fill(wood).oval(0, 16.5, vary(4.8, 5.5), 4).oval(0, 10.8, 3.8, 3);
    fill('brown').box(-0.85, 0, 0.85, 9).box(-1.7, -2.5, 1.7, 0.6);
    cut('black').oval(0, 12.3, 1.45).line(0.8, [-1.6, 17, 1.6, 17]);
  },
});
