import { subject } from '../kit.js';

export const grapes = subject({
  id: 'grapes',
  title: 'Grapes',
  setting: 'plain',
  leastSide: 20,
  style: 'plant',
  themes: ['plants'],
  draw({ fill, pale, vary, oneOf }) {
    fill('brown').solid().line(1.6, [0, 5, 0, 1.5, -2, 0]);
    fill('green').solid().leaf(0, 2.4, vary(7, 10), vary(-1, 1), vary(3, 4.6));
    const skin = oneOf(['purple', 'lime']);
    for (const [y, ...columns] of [[17, 0], [12.4, -3, 3], [7.6, -6, 6, 0]]) {
      for (const x of columns) pale(skin, 'navy').oval(x, y, 3.4);
    }
  },
  detailed({ fill, pale, vary, oneOf }) {
    fill('brown').solid().line(1.8, 'M 11.5 7 Q 11.5 2 8 0.5');
    fill('green').solid().poly('M 12 4 L 15 0 L 18 1 L 22 0 L 21.5 3 L 24 6 L 19 7 L 16 6'); // leaf
    const skin = oneOf(['purple', 'lime']);
    const rows = [[22, 11.5], [17.4, 8.6, 14.6], [12.8, 5.4, 17.6, 11.5], [8.2, 3, 14.6, 8.6]];
    const shade = vary(0.6, 1.6);
    for (const [y, ...columns] of rows) {
      for (const x of columns) fill('navy').solid().oval(x - shade, y + shade / 2, 3.4);
    }
    for (const [y, ...columns] of rows) for (const x of columns) pale(skin, 'navy').oval(x, y, 3.5);
  },
});
