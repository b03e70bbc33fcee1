import { arc, subject } from '../kit.js';

export const magnet = subject({
  id: 'magnet',
  title: 'Magnet',
  setting: 'plain',
  leastSide: 15,
  draw({ fill, cut, vary, oneOf }) {
    const pole = vary(3, 4.5);
    fill(oneOf(['red', 'blue'])).solid().both().line(5, arc(0, 12, 5.8, 6, 0.25, 0.5)).box(3.3, pole, 8.3, 12);
    fill('grey').solid().both().box(3.3, pole - 4, 8.3, pole + 1);
    cut('white').both().box(4.5, pole - 2.6, 7.1, pole + 0.4);
  },
  sprites: {
    key: { g: 'grey', h: 'red', r: ['red', 'blue'], w: 'white' },
    blocks: [`
      gggg..gggg
      gWWg..gWWg
      gWWg..gWWg
      rrrr..rrrr
      rrrr..rrrr
      rrrr..rrrr
      rrrr..rrrr
      rrrrrrrrrr
      .rrrrrrrr.
      ..rrrrrr..
    `, `
      ....hhhhhhh....
      ..hhhhhhhhhhh..
      .hhWWhhhhhhhhh.
      .hWhhhhhhhhhhh.
      hhWhhh...hhhWhh
      hhhhh.....hhhhh
      hhhhh.....hhhhh
      hhhhh.....hhhhh
      hhhhh.....hhhhh
      hhhhh.....hhhhh
      ggggg.....ggggg
      gWWWg.....gWWWg
      gWWWg.....gWWWg
      ggggg.....ggggg
      ...............
    `],
  },
});
