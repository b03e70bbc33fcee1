import { subject } from '../kit.js';

export const americanFootball = subject({
  id: 'american-football',
  title: 'American football',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, cut }) {
    fill('brown').solid().both().poly('M 0 -5.5 Q 5.4 -5.5 7.5 -1 L 7.5 1 Q 5.4 5.5 0 5.5');
    cut('white').both().box(0, -0.5, 3, 0.5).box(0, -1.5, 0.5, 1.5).box(1.5, -1.5, 2.5, 1.5).box(4.5, -2.5, 5.5, 2.5);
  },
  sprites: {
    key: { u: 'brown', w: 'white' },
    blocks: [`
      ...............
      ...............
      .....uuuuu.....
      ...uuuuuuuuu...
      ..uuuuuuuuuuu..
      .uWuuuuuuuuuWu.
      uuWuuWuWuWuuWuu
      uuWuWWWWWWWuWuu
      uuWuuWuWuWuuWuu
      .uWuuuuuuuuuWu.
      ..uuuuuuuuuuu..
      ...uuuuuuuuu...
      .....uuuuu.....
      ...............
      ...............
    `],
  },
});
