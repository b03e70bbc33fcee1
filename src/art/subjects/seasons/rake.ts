import { subject } from '../kit.js';

export const rake = subject({
  id: 'rake',
  title: 'Rake',
  setting: 'plain',
  leastSide: 14,
  dealtFrom: 13,
  themes: ['autumn', 'tools'],
  draw({ at, oneOf }) {
    const rake = at(7.5, 0);
    rake.fill('tan').solid().both().box(0, 0, 0.5, 10);
    const head = rake.fill(oneOf(['slate', 'green', 'red'])).solid().both().box(0, 9, 6.5, 11).box(0, 8, 1.5, 9);
    for (const x of [0, 3, 6]) head.box(x - 0.5, 11, x + 0.5, 15);
  },
  sprites: {
    key: { w: 'tan', g: ['slate', 'green'] },
    blocks: [`
      ....w....
      ....w....
      ....w....
      ....w....
      ....w....
      ...1w1...
      ggggggggg
      g.g.g.g.g
      g.g.g.g.g
      g.g.g.g.g
    `],
  },
});
