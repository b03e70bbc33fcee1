import { subject } from '../kit.js';

export const rainCloud = subject({
  id: 'rain-cloud',
  title: 'Rain cloud',
  setting: 'plain',
  leastSide: 13,
  themes: ['autumn'],
  draw({ fill, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill(oneOf(['grey', 'slate', 'silver'])).oval(oneOf([6, 7]), 4, 4).oval(3, 6, 3).oval(12, 6, 3).box(3, 5, 12, 9);
    for (const x of [1, 4, 7, 10, 13]) fill('blue').solid().box(x, 10, x + 1, x % 2 ? 13 : 15);
  },
  detailed({ fill, part, pale, at, frame, vary, chance, oneOf }) {
    frame(0, 0, 25, 25);
    fill('slate').solid().oval(18, 5.5, 4.5).oval(21.5, 9, 3.5, 3); // a dark cloud behind
    const puffs = `M 4 14 C -1.5 14 -1.5 6 4 6.5 C 4 -1 ${vary(13, 15)} -1 14.5 6`;
    (chance(0.7) ? pale('white', 'slate') : part('silver'))
      .poly(`${puffs} C 17 4.5 20 6 19.5 8.5 C 23 9 22.5 14 19 14`);
    // Large drops
    for (const [x, y] of [[4.5, oneOf([16, 17])], [11.5, 18], [18.5, oneOf([16, 17])]]) {
      at(x, y).fill('blue').solid().both().poly('M 0 -0.6 L 2.5 4 Q 2.8 7 0 7');
    }
  },
  sprites: {
    key: { b: 'blue', e: 'grey' },
    blocks: [`
      .ee1.
      eeeee
      .....
      b.b.b
      b.2.b
    `, `
      ..eee..
      1eeeee.
      eeeeeee
      .eeeee.
      .......
      .b.b.b.
      .b.2.b.
    `, `
      ...eee....
      ..eeeeee..
      .eeeeeeee.
      eeeeeeeeee
      eeeeeeeeee
      .eeeeeeee.
      ..........
      .b.b..b.b.
      .b.b..b.b.
      .b.b..b.b.
    `, `
      .....eeee......
      ....eeeeee.ee..
      ...eeeeeeeeeee.
      .eeeeeeeeeeeee.
      eeeeeeeeeeeeeee
      eeeeeeeeeeeeeee
      eeeeeeeeeeeeeee
      .eeeeeeeeeeeee.
      ...............
      .b..b..b..b..b.
      .b..b..b..b..b.
      .b..b..b..b..b.
      ....b.....b....
      ....b.....b....
    `],
  },
});
