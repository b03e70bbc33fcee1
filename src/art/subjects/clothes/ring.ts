import { subject } from '../kit.js';

export const ring = subject({
  id: 'ring',
  title: 'Diamond ring',
  setting: 'plain',
  leastSide: 13,
  themes: ['valentine'],
  style: 'ornament',
  draw({ fill, cut, erase, vary, oneOf }) {
    fill('gold').both().oval(0, 13.8, vary(6.2, 7), 6.4);
    erase().both().oval(0, 13.8, 4.3);
    fill(oneOf(['blue', 'red', 'teal'])).both().poly([0, 0, 3, 0, 5, 2.8, 0, 8.3]);
    cut('white').from(16).both().line(0.7, [0, 2.6, 2.4, 2.6]);
  },
  sprites: {
    key: { b: 'blue', d: 'gold', w: 'white' },
    blocks: [`
      ...bbbb...
      ..bbWbbb..
      ...bbbb...
      ....bb....
      ..dddddd..
      .dd....dd.
      1d......d1
      1d......d1
      .dd....dd.
      ..dddddd2.
    `],
  },
});
