import { arc, subject } from '../kit.js';

export const tap = subject({
  id: 'tap',
  title: 'Tap',
  setting: 'plain',
  leastSide: 14,
  draw({ fill, vary, oneOf }) {
    const metal = oneOf(['grey', 'gold', 'slate']);
    const drop = vary(18, 19.5);
    fill(metal).solid().box(0, 3.6, 2, 12).box(0, 6, 12, 9.8).oval(8, 7.4, 3.2).box(7, 1, 9, 6);
    fill(metal).solid().poly([...arc(12, 11.6, 6.4, 5.6, 0, 0.25), 14.2, 11.6, 12, 9.8]).box(14, 11, 18.6, 12.8);
    fill(oneOf(['red', 'blue'])).solid().line(2, [4.4, 0.6, 11.6, 0.6]);
    fill('blue').solid().oval(16.3, drop, 2.2).poly([14.4, drop - 1, 16.3, drop - 4.4, 18.2, drop - 1]);
  },
  sprites: {
    key: { b: 'blue', h: 'grey', r: 'red', w: 'white' },
    blocks: [`
      .rrrrr....
      ...h......
      ..hhh.....
      hhhhhhhh..
      hhhhhhhhh.
      .......hh.
      .......hh.
      ..........
      .......bb.
      .......bb.
    `, `
      ..rrrrrrr......
      ..rr.h.rr......
      .....h.........
      h...hhh........
      h..hhhhh.......
      hhhhhhhhhhhh...
      hhhWWWWWWhhhh..
      hhhhhhhhhhhhhh.
      h..hhhhh...hhh.
      h..........hhh.
      ...............
      ............b..
      ...........bbb.
      ..........bbbbb
      ...........bbb.
    `],
  },
});
