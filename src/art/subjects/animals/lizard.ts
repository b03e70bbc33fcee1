import { subject } from '../kit.js';

export const lizard = subject({
  id: 'lizard',
  title: 'Lizard',
  setting: 'plain',
  leastSide: 15,
  draw({ fill, tint, eye, vary, oneOf }) {
    const skin = fill(oneOf(['green', 'teal', 'orange']));
    skin.oval(0, 2, 2.3, 3).oval(0, 9.3, 2.4, 5).curve(2.4, [0, 13, 0, 19, 5, 21.5, vary(7, 8), 18.5], 1.1);
    for (const side of [-1, 1]) {
      skin.line(1.3, [0, 7, side * 5, 7, side * 5.3, 3.8]).oval(side * 5.6, 3.3, 1.3);
      skin.line(1.3, [0, 12, side * 5, 11.5, side * 5.3, 14.3]).oval(side * 5.6, 14.8, 1.3);
    }
    tint('yellow').line(1, [0, 6, 0, 13]);
    eye(1, 2, 0.4).both();
  },
  sprites: {
    key: { g: 'green' },
    blocks: [`
      ...gg.....
      ...gg..1..
      g..gg..g..
      gggggggg..
      ...gg.....
      ...gg.....
      gggggggg..
      g..gg..g.2
      ....g....g
      ....gggggg
    `],
  },
});
