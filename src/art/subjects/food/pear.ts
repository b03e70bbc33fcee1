import { subject } from '../kit.js';

export const pear = subject({
  id: 'pear',
  title: 'Pear',
  setting: 'plain',
  leastSide: 13,
  style: 'plant',
  themes: ['plants'],
  draw({ fill, cut, texture, vary, oneOf }) {
    const skin = oneOf(['lime', 'gold']);
    fill(skin).oval(0, 14.8, vary(6, 7), 5.3).line(5, [vary(-0.6, 0.6), 6.3, 0, 12], 8);
    fill('brown').line(1.1, [0, 4, -1.2, 0]);
    fill('green').leaf(0.3, 2.6, vary(5.5, 7), vary(-0.5, 2), 2.4);
    cut('cream').curve(1, [-3, 12.5, -4.2, 14.5, -3, 17]);
    texture('dots', 'tan').from(24).oval(3, 15.5, 2.5, 3);
  },
  sprites: {
    key: { g: 'green', l: 'lime', u: 'brown', w: 'white' },
    blocks: [`
      .....ugg..
      ....u.g1..
      ....ll....
      ...llll...
      ...llll...
      ..llllll..
      .llllllWl.
      .llllllWl.
      .llllllll.
      ..llllll..
    `],
  },
});
