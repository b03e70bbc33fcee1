import { arc, subject } from '../kit.js';

export const fishBowl = subject({
  id: 'fish-bowl',
  title: 'Fish bowl',
  setting: 'table',
  leastSide: 16,
  themes: ['home'],
  draw({ fill, pale, eye, vary }) {
    pale('aqua', 'blue').poly([-6, 1, 6, 1, ...arc(0, 11, 10, 9.6, 0.1, 0.42), ...arc(0, 11, 10, 9.6, 0.58, 0.9)]);
    fill('blue').box(-7, 0, 7, 1.4);
    const depth = vary(10, 12);
    fill('orange').oval(1.8, depth, 4, 2.9).poly([-1, depth, -6, depth - 3.2, -6, depth + 3.2]);
    eye(3.3, depth - 0.4, 0.5);
  },
  detailed({ fill, pale, eye, oneOf }) {
    pale('aqua', 'blue').poly('M 5 1 L 20 1 L 19.5 3.5 C 28 9 26 21 18 25 L 7 25 C -1 21 -3 9 5.5 3.5');
    fill('blue').solid().box(3, 0, 22, 2)
      .line(1, 'M 3 7.5 Q 6 5.5 9 7 Q 12.5 8.5 16 7 Q 19 5.5 22 7.5'); // rim, water
    fill('tan').solid().poly(`M 2.5 20.5 Q 9 ${oneOf([20, 21, 22])} 22.5 21 L 18 25 L 7 25`); // gravel
    const y = oneOf([13.5, 14.3]);
    fill('orange').solid().oval(15, y, 5.6, 4).poly([11.5, y, 5, y - 4, 5, y + 4]);
    eye(17.3, y - 0.6, 0.8);
  },
});
