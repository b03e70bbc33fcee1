import { subject } from '../kit.js';
import { smile } from './sea-parts.js';

export const caterpillar = subject({
  id: 'caterpillar',
  title: 'Caterpillar',
  setting: 'plain',
  leastSide: 17,
  dealtFrom: 25,
  draw({ fill, cut, eye, vary }) {
    const hump = vary(1.5, 3);
    for (const [x, y] of [[1.5, 16], [6, 16 - hump], [10.5, 16 - hump], [15, 16]]) {
      fill('black').line(0.9, [x, y, x, y + 4]);
      fill('green').solid().oval(x, y, 2.5, 2.9);
      cut('yellow').oval(x, y - 0.4, 0.6);
    }
    fill('red').solid().oval(16.3, 9, 4.2);
    fill('black').line(1, [14.3, 5.5, 14.3, 2.5, 13, 2]).line(1, [18.3, 5.5, 18.3, 2.5, 19.6, 2]);
    cut('white').line(0.7, [15.6, 10.8, 17, 10.8]);
    eye(14.8, 8.2, 0.5);
    eye(17.8, 8.2, 0.5);
  },
  detailed({ fill, pale, at, oneOf }) {
    const skin = oneOf(['lime', 'green']);
    const hump = oneOf([0, 1.5]);
    fill('brown').solid().line(oneOf([1, 1.8]), `M 2 24.5 L ${oneOf([18, 19])} 24.5`); // twig
    for (const [x, y] of [[3, 18.5], [8, 18 - hump], [13, 18.5], [17.8, 17]]) {
      fill('brown').solid().box(x - 0.9, y, x + 0.9, 24);
      if (x === 8 || x > 17) fill('pine').solid().oval(x, y, 3.3, 3.6);
      else pale(skin).oval(x, y, 3.6);
    }
    const head = at(18, 8.5);
    head.fill('black').both().line(1, 'M 2.5 -5 L 2.5 -7.5').oval(3, -8, 1.2);
    head.pale(oneOf(['orange', 'yellow'])).oval(0, 0, 6.6, 6);
    head.eye(2.4, -1.5, 1).both();
    smile(head, 1.3, 2.4);
  },
});
