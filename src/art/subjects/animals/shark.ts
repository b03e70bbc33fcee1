import { subject } from '../kit.js';

export const shark = subject({
  id: 'shark',
  title: 'Shark',
  setting: 'underwater',
  leastSide: 15,
  detailedFrom: 20,
  draw({ fill, cut, eye, frame, oneOf }) {
    frame(0, 1, 15, 14);
    fill(oneOf(['slate', 'grey', 'navy'])).solid().poly('M 1 8 C 5 4 11 4 15.5 7 C 13 12 6 12 1 8')
      .poly([3, 8, 0, 3, 0, 13]).poly([6, 6, oneOf([5.5, 6]), 0.5, 10.5, 6]).poly([6, 10, 5, 14, 10, 10]);
    cut('white').box(10, 8, 15, 9).box(7, 7, 8, 9);
    eye(11.5, 6.5, 0.5);
  },
  detailed({ fill, pale, cut, eye, chance, oneOf }) {
    // It rises from the sea, with its jaws wide.
    const skin = oneOf(['slate', 'navy']);
    fill(skin).solid().poly('M 8 8 Q 8.5 3 7 -0.5 Q 13 1 15.5 6').poly('M 8 17 Q 7.5 21 5.5 24.5 Q 11 23 13 19')
      .poly('M 4 12 Q 2 7 -1.5 5 L 0 13.5 L -1.5 20 Q 2 19 5 15');
    pale('silver').poly('M 2 13 C 7 4 19 3 27 9 C 25 21 13 25 2 14.5');
    if (chance(0.6)) fill(skin).solid().poly('M 2 13 C 7 4 19 3 27 9 Q 13 4 9 11 L 3 15'); // back
    fill('black').poly('M 14 12.5 L 25.8 12.5 Q 24 17.5 20 19.3 Q 15 18 14 12.5');
    cut('white').poly('M 15.5 13.4 L 24.5 13.4 L 22.3 17 L 20 13.8 L 17.8 17'); // teeth
    cut('slate').box(10.6, 11.5, 11.6, 15.5);
    eye(18, 9.6, 1);
  },
  sprites: {
    key: { a: 'slate', k: 'black', w: 'white' },
    blocks: [`
      ......a........
      ......aa.......
      ......aaa......
      a.....aaaa.....
      aa..aaaaaaaaa..
      aa.aaaaaaaaKaaa
      .aaaaaWaWaaaaaa
      .aaaaaWaWaaaaa.
      aa.aaaaaaaWWW..
      aa...aaaaaaaa..
      a.....aaa......
      .....aaa.......
    `],
  },
});
