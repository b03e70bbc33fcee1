import { subject } from '../kit.js';

export const friedEgg = subject({
  id: 'fried-egg',
  title: 'Fried egg',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, cut, oneOf }) {
    fill('slate').solid().oval(8.6, 11.4, 8.6).line(3, oneOf([[13, 7, 20, -1], [13, 7, 21, 0], [15, 11.4, 22, 11.4]]));
    cut('white')
      .poly('M 8 5 C 12 4 12 8 14 9 C 17 12 13 13 13 16 C 10 20 8 16 5 16 C 1 15 4 12 3 10 Q 4 5 8 5');
    fill('gold').solid().oval(oneOf([7.6, 8.6]), oneOf([10.6, 11.6]), oneOf([2, 2.6]));
  },
});
