import { subject } from '../kit.js';

export const television = subject({
  id: 'television',
  title: 'Television',
  setting: 'plain',
  leastSide: 12,
  draw({ fill, cut, oneOf }) {
    fill('grey').solid().line(1.2, [3.5, 0.6, 7.5, 4, 11.5, 0.6]).box(2, 13, 4, 15).box(11, 13, 13, 15);
    fill(oneOf(['brown', 'red', 'teal'])).solid().box(0, 4, 15, 14);
    cut('sky').blob([1, 5, 6, 5, 11, 5, 11, 9, 11, 13, 6, 13, 1, 13, 1, 9]).box(12, 6, 14, 8).box(12, 9, 14, 11);
  },
  sprites: {
    key: { a: 'aqua', g: 'grey', u: 'brown', w: 'white' },
    blocks: [`
      .gg....gg.
      ..gg..gg..
      ...gggg...
      uuuuuuuuuu
      uAAAAAAuuu
      uAAAAAAuWu
      uAAAAAAuuu
      uAAAAAAuWu
      uuuuuuuuuu
      .uu....uu.
    `, `
      ...gg.....gg...
      ....gg...gg....
      .....gg.gg.....
      ......ggg......
      .uuuuuuuuuuuuu.
      uuuAAAAAAAuuuuu
      uuAAAAAAAAAuWWu
      uuAAAAAAAAAuWWu
      uuAAAAAAAAAuuuu
      uuAAAAAAAAAuWWu
      uuAAAAAAAAAuuuu
      uuuAAAAAAAuuuuu
      .uuuuuuuuuuuuu.
      ...uu.....uu...
      ..uu.......uu..
    `],
  },
});
