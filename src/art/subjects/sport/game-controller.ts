import { subject } from '../kit.js';

export const gameController = subject({
  id: 'game-controller',
  title: 'Game controller',
  setting: 'plain',
  leastSide: 16,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['slate', 'purple', 'navy'])).solid().both()
      .poly('M 0 3 L 5 3 Q 7.5 3 7.5 7 L 7.5 12 Q 5.5 15 3 10 L 0 10');
    fill('grey').solid().box(-0.5, 0, 0.5, 3).box(0, 0, 3.5, 1);
    cut('white').box(-5.5, 6, -2.5, 7).box(-4.5, 5, -3.5, 8);
    cut('red').box(2.5, 7, 3.5, 8).box(4.5, 7, 5.5, 8).box(2.5, 5, 3.5, 6).box(4.5, 5, 5.5, 6);
  },
  sprites: {
    key: { a: 'slate', e: 'grey', r: 'red', w: 'white' },
    blocks: [`
      .aaaaaaaa.
      aaWaaaaRaa
      aWWWaaaaaa
      aaWaaaRaaa
      aaaaaaaaaa
      aaa1..1aaa
      aa2....2aa
    `, `
      .......eeee....
      .......e.......
      .......e.......
      ..aaaaaaaaaaa..
      .aaaaaaaaaaaaa.
      aaaWaaaaaaaRaaa
      aaWWWaaaaaRaRaa
      aaaWaaaaaaaRaaa
      aaaaaaWWWaaaaaa
      aaaaaaaaaaaaaaa
      aaaaa.....aaaaa
      aaaa.......aaaa
      .aa.........aa.
    `],
  },
});
