import { subject } from '../kit.js';

export const friedEgg = subject({
  id: 'fried-egg',
  title: 'Fried egg',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, cut }) {
    fill('slate').solid().oval(8.6, 11.4, 8.6).line(2.8, [13, 7, 19, 1]);
    cut('white').poly('M 8 5.4 C 11 5 11 8 13.6 9 C 16 12 13 13.4 12.6 16 C 10 19 8 16 5 16.4 C 1 15 3 12 2.8 9.6 Q 4 5.6 8 5.4');
    fill('gold').solid().oval(8.2, 11.2, 2.6);
  },
});
