import { arc, subject } from '../kit.js';
import { smile } from './sea-parts.js';

export const jellyfish = subject({
  id: 'jellyfish',
  title: 'Jellyfish',
  setting: 'underwater',
  leastSide: 14,
  draw({ fill, eye, frame, chance, oneOf }) {
    const isSwaying = chance(0.5);
    frame(-7.5, 0, 7.5, 15);
    for (const x of [-4, -1, 2, 5]) {
      fill('purple').solid().line(1, [x, 7, x, 10.5, x - 1, 10.5, x - 1, isSwaying && x % 2 ? 14.5 : 13.5]);
    }
    fill(oneOf(['pink', 'blue'])).poly(arc(0, 8, 6.6, 8, -0.25, 0.25));
    eye(2, 4.5, 0.5).both();
  },
  detailed({ fill, pale, at, chance, oneOf }) {
    const threads = fill(oneOf(['purple', 'navy'])).solid();
    const sway = oneOf([1, 1.4]);
    for (const [x, end] of [[-7.2, 10], [-2.4, 13], [2.4, 11.5], [7.2, 13]]) {
      threads.line(2, `M ${x} 0 C ${x + 3 * sway} 5 ${x - 4 * sway} 7 ${x - 1} ${end}`);
    }
    (chance(0.7) ? pale : fill)(oneOf(['pink', 'azure'])).both().poly('M 0 -12 C 7 -12 10.5 -7 10.5 -0.5 L 0 -0.5');
    fill('purple').solid().line(2, [-10, 0, 10, 0]); // frill
    const face = at(oneOf([1, 2]), 0);
    face.eye(3.6, -7, 1.1).both();
    smile(face, -4.6, 2.2);
  },
  sprites: {
    key: { i: 'pink', r: 'red', v: 'purple', w: 'white' },
    blocks: [`
      .iii.  .iii.
      iiiii  iiiii
      v.v.v  iiiii
      v.v.v  v.v.v
      1.v.2  1.2.v
    `, `
      ..iiiii..
      .iiiiiii.
      iiWiiiWii
      iiiiiiiii
      .v.v.v.v.
      .v.v.v.v.
      .v.v.v.v.
      vv.v.v.vv
      1..2.3..1
    `, `
      .....iiiii..... .....iiiii.....
      ...iiiiiiiii... ...iiiWWWiii...
      ..iiiiiiiiiii.. ..iiWWWWWWWii..
      .iiiWiiiiiWiii. .iiWWWWWWWWWii.
      .iiiWiiiiiWiii. .iWWWvWWWvWWWi.
      .iiiiiRRRiiiii. .iWWWWWWWWWWWi.
      .iiiiiiiiiiiii. .iiiiiiiiiiiii.
      ..iiiiiiiiiii.. ..iiiiiiiiiii..
      ..v..v...v..v.. ...v..v..v..v..
      ..v..v...v..v.. ...v..v..v..v..
      .vv.vv...vv.vv. ..vv.vv.vv.vv..
      .v..v.....v..v. ..v..v..v..v...
      .vv.vv...vv.vv. ..v..v..v..v...
      ..v..v...v..v.. .vv.vv.vv.vv...
      .....v...v..... ....v.....v....
    `],
  },
});
