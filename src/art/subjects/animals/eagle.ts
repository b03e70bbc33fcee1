import { subject } from '../kit.js';

export const eagle = subject({
  id: 'eagle',
  title: 'Eagle',
  setting: 'air',
  leastSide: 15,
  detailedFrom: 20,
  draw({ fill, pale, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill('brown').solid().poly([1, 9, 11, 9, oneOf([12, 13]), 15, 0, 15]);
    pale('white').poly('M 11.5 3 C 10 -1 4 -1 2 3 Q 1 6 1 12 L 3.5 10.5 L 5.5 13 L 7.5 10.5 L 10.5 12.5');
    fill('gold').solid().poly('M 10.5 3 C 14 2.5 16 5 15 9.5 Q 14 7 12.5 7 L 8 7');
    fill('black').box(5, 3, 9, 4).box(6, 4, 8, 5);
  },
  detailed({ fill, pale, vary, oneOf }) {
    // A bald eagle's head, over its dark shoulders.
    const nape = oneOf([1, 2.5]);
    fill('brown').solid().poly('M 3 15 L 17 15 Q 20 20 20 25 L 0 25 Q 0 20 3 15');
    pale('white')
      .poly(`M 19 5 C 17 -1 7 -1 4 5 Q 2 10 ${nape} 20 L 5.5 17.5 L 7.5 22 L 11 18 L 14 22 L 15.5 18 L 18.5 20
      Q 16.5 15 18 11`);
    fill('gold').solid().poly('M 18 4.5 C 24 4 26.5 9 24.5 15 Q 23.5 11.5 21 11.5 L 13.5 11.5 Q 17 9 18 4.5'); // beak
    fill('black').line(1.1, `M 9.5 ${vary(4, 5)} L 16 6`).oval(13, 6.6, 1.5); // brow and eye
  },
  sprites: {
    key: { a: 'slate', d: 'gold', k: 'black', u: 'brown', w: 'white' },
    blocks: [`
      ....aaaaaa.....
      ...aaWWWWaa....
      ..aaWWWWWWaa...
      ..aWWWkkkWdddd.
      .aaWWWWkkWddddd
      .aWWWWWWWdddddd
      .aWWWWWWddddddd
      .aWWWWWWWWa..dd
      .aWWWWWWWWa...d
      aaWWWWWWWWaa...
      uWWuWWWuWWWu...
      uWuuuWuuuWuu...
      uuuuuuuuuuuuu..
      uuuuuuuuuuuuu..
      uuuuuuuuuuuuu1.
    `],
  },
});
