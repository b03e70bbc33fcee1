import { subject } from '../kit.js';

export const caterpillar = subject({
  id: 'caterpillar',
  title: 'Caterpillar',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, cut, eye, vary }) {
    const hump = vary(1.5, 3);
    for (const [x, y] of [[1.5, 16], [6, 16 - hump], [10.5, 16 - hump], [15, 16]]) {
      fill('black').line(0.9, [x, y, x, y + 4]);
      fill('green').oval(x, y, 2.5, 2.9);
      cut('yellow').oval(x, y - 0.4, 0.6);
    }
    fill('red').oval(16.3, 9, 4.2);
    fill('black').line(1, [14.3, 5.5, 14.3, 2.5, 13, 2]).line(1, [18.3, 5.5, 18.3, 2.5, 19.6, 2]);
    cut('white').line(0.7, [15.6, 10.8, 17, 10.8]);
    eye(14.8, 8.2, 0.5);
    eye(17.8, 8.2, 0.5);
  },
  detailed({ fill, part, at, oneOf }) {
    const skin = oneOf(['lime', 'green']);
    const hump = oneOf([0, 2]);
    for (const [x, y] of [[3, 19.5], [8, 19.5 - hump], [13, 19.5], [17.5, 17]]) {
      fill('brown').solid().line(1.6, [x, y, x, 24.3, x + 1, 24.3]);
      part(x === 8 || x > 17 ? 'pine' : skin).oval(x, y, 3.6);
    }
    const head = at(18, 9);
    head.fill('black').both().line(1, 'M 2 -5 L 3.5 -8').oval(4, -8.3, 1.2);
    head.pale(oneOf(['orange', 'yellow'])).oval(0, 0, 6.6, 6);
    head.eye(2.4, -1.3, 1).both();
    head.cut('brick').both().line(1, 'M 0 3 Q 1.5 3 2.4 1.8');
  },
});
