import { arc, spaced, subject } from '../kit.js';

export const jellyfish = subject({
  id: 'jellyfish',
  title: 'Jellyfish',
  setting: 'underwater',
  leastSide: 14,
  detailedFrom: 20,
  draw({ fill, eye, texture, vary, count, oneOf }) {
    const skin = oneOf(['pink', 'purple', 'blue']);
    const sway = vary(0.9, 1.6);
    fill(skin).poly(arc(0, 8.5, 8, vary(7, 8.5), -0.25, 0.25));
    for (const x of spaced(count(4, 5), -6, 6))
      fill('purple').curve(1.2, [x, 8.5, x + sway, 12, x - sway, 16, x + sway, vary(17, 21)]);
    texture('dots', 'white').from(22).box(-8, 0, 8, 4);
    eye(2.8, 5.3, 0.8).both();
  },
  detailed({ at, oneOf }) {
    const jelly = at(0, 0, { turns: oneOf([0, 0.03, 0.06]) });
    const threads = jelly.fill(oneOf(['purple', 'navy'])).solid();
    for (const [x, end] of [[-7, 10], [-2.4, 13], [2.4, 11.5], [7, 13]]) {
      threads.line(1.8, `M ${x} 0 C ${x + 3} 5 ${x - 4} 7 ${x - 1} ${end}`);
    }
    const bell = jelly.fill(oneOf(['pink', 'azure'])).both().poly('M 0 -12 C 7 -12 10.5 -7 10.5 -1 L 0 -1');
    for (const x of [0, 4.2, 8.4]) bell.oval(x, -0.8, 2.3, 2);
    jelly.eye(4, -6.3, 1.1).both();
    jelly.cut('brick').line(1, 'M -2 -3.5 Q 0 -1 2 -3.5');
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
