import { arc, spaced, subject } from '../kit.js';

export const jellyfish = subject({
  id: 'jellyfish',
  title: 'Jellyfish',
  setting: 'underwater',
  leastSide: 14,
  draw({ fill, eye, texture, vary, count, oneOf }) {
    const skin = oneOf(['pink', 'purple', 'blue']);
    const sway = vary(0.9, 1.6);
    fill(skin).poly(arc(0, 8.5, 8, vary(7, 8.5), -0.25, 0.25));
    for (const x of spaced(count(4, 5), -6, 6))
      fill('purple').curve(1.2, [x, 8.5, x + sway, 12, x - sway, 16, x + sway, vary(17, 21)]);
    texture('dots', 'white').from(22).box(-8, 0, 8, 4);
    eye(2.8, 5.3, 0.8).both();
  },
  sprites: {
    key: { i: 'pink', v: 'purple', w: 'white' },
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
    `],
  },
});
