import { subject } from '../kit.js';

export const pineapple = subject({
  id: 'pineapple',
  title: 'Pineapple',
  setting: 'plain',
  leastSide: 18,
  style: 'plant',
  themes: ['plants'],
  draw({ at }) {
    const fruit = at(0, 0);
    fruit.fill('green').solid().both().leaf(0, 8, 0, -1, 2.6).leaf(0, 8, 4.8, 0.4, 2.4).leaf(0, 8, 7.4, 4.4, 2.2);
    fruit.fill('gold').solid().oval(0, 14, 6.4, 6.8);
    fruit.cut('brown').both().oval(1.6, 11, 0.6).oval(0, 14, 0.6).oval(3.4, 14, 0.6).oval(1.6, 17, 0.6);
  },
  detailed({ at, oneOf }) {
    const fruit = at(12, 16);
    const crown = at(12, 9.5, { turns: oneOf([0, 0.04, 0.06]) }).fill('green').solid().leaf(0, 0, 0, -10, 3.2).both();
    crown.leaf(0, 0, 6, -8.5, 3).leaf(0, 0, 9.5, -3.4, 2.8);
    fruit.fill('gold').solid().oval(0, 1.5, 8.6, 8.8); // shade
    fruit.fill('yellow').oval(0.6, 1.2, 8, 8.4);
    // scales
    for (const [x, y] of [[-1.8, -3.6], [3, -3.6], [-3.8, 0.6], [0.6, 0.6], [5, 0.6], [-1.8, 5], [3, 5]]) {
      fruit.cut('brown').oval(x, y, 0.9);
    }
  },
  sprites: {
    key: { d: 'gold', g: 'green', u: 'brown' },
    blocks: [`
      ....g..g..g....
      ....gg.g.gg....
      ..g..ggggg..g..
      ..ggg.ggg.ggg..
      ....ggggggg....
      .....ddddd.....
      ....ddUdUdd....
      ...ddddddddd...
      ..ddUddUddUdd..
      ..ddddddddddd..
      ..dddUdddUddd..
      ..ddddddddddd..
      ...dUddUddUd...
      ...ddddddddd...
      .....ddddd.....
    `],
  },
});
