import { subject } from '../kit.js';

export const submarine = subject({
  id: 'submarine',
  title: 'Submarine',
  setting: 'underwater',
  leastSide: 13,
  style: 'ship',
  draw({ fill, cut, vary, oneOf }) {
    const paint = oneOf(['gold', 'gold', 'slate', 'red']);
    const tower = vary(9, 12);
    fill(paint).oval(12, 13, 9, vary(3.8, 4.8)).box(tower - 2, 6, tower + 3, 10).box(0, 12.3, 4, 13.7);
    fill('grey').line(1.1, [tower + 0.5, 6, tower + 0.5, 2.3, tower + 3.3, 2.3]).box(-0.5, 9.5, 1.2, 16.5);
    cut('sky').panes(6.5, 11.8, 18.5, 14.2, 2);
    cut('orange').from(28).line(0.5, [7, 15.6, 17, 15.6]).panes(tower - 1, 7, tower + 2, 8.3, 0.8);
  },
  sprites: {
    key: { d: 'gold', e: 'grey', z: 'sky' },
    blocks: [`
      .....ee1..
      .....e....
      ....ddd...
      ....ddd...
      e.ddddddd.
      eddddddddd
      eddZdZdZdd
      e.dddddddd
      2..dddddd.
    `],
  },
});
