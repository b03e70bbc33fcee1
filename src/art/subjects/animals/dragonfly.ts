import { subject } from '../kit.js';

export const dragonfly = subject({
  id: 'dragonfly',
  title: 'Dragonfly',
  setting: 'air',
  leastSide: 15,
  draw({ fill, cut, vary, oneOf }) {
    const wings = fill(oneOf(['blue', 'purple'])).both();
    wings.line(1.2, [1, 5.6, 5, 4.3], 3).line(3, [5, 4.3, 9.5, vary(2.5, 3.5)], 2.4).line(1.2, [1, 8, 5, 9.6], 2.8)
      .line(2.8, [5, 9.6, 8.6, 11], 2.2);
    fill(oneOf(['pine', 'red'])).both().oval(0, 1.6, 2, 1.7).oval(0, 6.5, 1.5, 3.2).line(1.4, [0, 8, 0, 20.5]);
    cut('white').from(22).both().line(0.6, [5, 4.3, 8.5, 3.3]);
  },
  sprites: {
    key: { b: 'blue', p: 'pine' },
    blocks: [`
      ....pp....
      bbb.pp.bbb
      bbbbppbbbb
      ...1pp1...
      .bbbppbbb.
      bbb.pp.bbb
      ....pp....
      ....pp....
      ....pp....
      ....p2....
    `],
  },
});
