import { subject } from '../kit.js';
import { crossWindow, doorway, ROOFS, tree } from './parts.js';

export const house = subject({
  id: 'house',
  title: 'House',
  setting: 'land',
  leastSide: 13,
  weight: 2,
  draw({ fill, cut, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill('brick').solid().box(11, 1, 13, 6);
    fill('brown').solid().box(1, 6, 14, 15);
    cut('cream').box(2, 7, 13, 14);
    fill(oneOf(ROOFS)).solid().poly(oneOf([[-0.4, 7, 7.5, -0.4, 15.4, 7], [-0.4, 7, 4, 2, 11, 2, 15.4, 7]]));
    fill('red').solid().box(3, 9, 6, 15);
    fill('blue').solid().box(8, 9, 12, 12);
  },
  detailed(pen) {
    const { fill, pale, cut, at, vary, oneOf } = pen;
    const roof = oneOf(ROOFS);
    const peak = vary(2, 4);
    tree(at(24, 25, { scale: vary(0.9, 1) }));
    // chimney, walls and gable
    fill('brick').solid().box(3, 3, 6, 10);
    pale(oneOf(['cream', 'blush'])).poly([1, 25, 1, 12, 10, peak + 1, 19, 12, 19, 25]);
    fill(roof).solid().line(2.4, [0, 13, 10, peak, 20, 13]);
    cut('navy').oval(10, 10.5, 1.6);
    doorway(pen, 5.5, 2, 16, 25);
    crossWindow(pen, 13, 18.5);
  },
  sprites: {
    key: { c: 'cream', m: 'brick', r: 'red', t: 'tan', u: 'brown', y: 'yellow' },
    blocks: [`
      ..r1. ..r.. ..r.1 .rrr.
      .rrr. .rrr1 .rrrm rrrrr
      rrrrr rrrrr rrrrr ttttt
      .tUt. tYtUt t...t tYtUt
      2tUt2 tttUt ttUtt 1ttUt
    `, `
      ...r.1.
      ..rrrm.
      .rrrrr.
      rrrrrrr
      .ttttt.
      .tYtUt.
      2tttUt2
    `, `
      ....rr.m.. ....rr.... ....rr.m.. ..........
      ...rrrrm.. ...rrrr... ...rrrrm.. ...rrrr...
      ..rrrrrr.. ..rrrrrr.. ..rrCCrr.. ..rrCCrr..
      .rrrrrrrr. .rrrrrrrr. .rrCCCCrr. rrrCCCCrrr
      rrrrrrrrrr rrrrrrrrrr rrrrrrrrrr rrCCCCCCrr
      .tttttttt. .mCCCCCCm. .mmmmmmmm. .uCCCCCCu.
      .tYYtUUtt. .mCCuuCCm. .mYYmmUUm. .uCCuuCCu.
      .tYYtUUtt. .mCCuuCCm. .mYYmmUUm. .uCCuuCCu.
      .ttttUUtt. .mCCuuCCm. .mmmmmUUm. .uCCuuCCu.
      .ttttUUtt. .mmmmmmmm. .mmmmmUUm. .uuuuuuuu.
    `, `
      .......r....... ..........mm...
      ......rrr..mm.. ...rrrrrrrrr...
      .....rrCrr.mm.. ..rrrrrrrrrrr..
      ....rrCCCrrmm.. .rrrrrrrrrrrrr.
      ...rrCCuCCrrm.. rrrrrrrrrrrrrrr
      ..rrCCCCCCCrr.. .uCCCCCCCCCCCu.
      .rrCCCCCCCCCrr. .uCCCCCuuuuuCu.
      rrrrrrrrrrrrrrr .uCmmmCuYuYuCu.
      .ttttttttttttt. .uCmmmCuuuuuCu.
      .ttUUUttYYtYYt. .uCmmmCuYuYuCu.
      .ttUUUttYYtYYt. .uCmmmCuuuuuCu.
      .ttUUUtttttttt. .uCmmmCCCCCCCu.
      .ttUUUtttttttt. .uCmmmCCCCCCCu.
      .ttUUUtttttttt. .uuuuuuuuuuuuu.
      .ttUUUtttttttt. ...............
    `],
  },
});
