import { subject } from '../kit.js';

export const friedEgg = subject({
  id: 'fried-egg',
  title: 'Fried egg',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, cut, oneOf }) {
    fill('slate').solid().oval(8.6, 11.4, 8.6).line(3, [13, 7, oneOf([20, 21]), oneOf([-1, 0])]);
    cut('white').poly('M 8 5.4 C 12 4 12 8 13.6 9 C 17 12 13 13.4 12.6 16 C 10 20 8 16 5 16.4 C 1 15 3.6 12 2.8 9.6 Q 4 5.6 8 5.4');
    fill('gold').solid().oval(oneOf([7.6, 8.6]), oneOf([10.6, 11.6]), oneOf([2, 2.6]));
  },
});
