import { subject } from '../kit.js';

export const telescope = subject({
  id: 'telescope',
  title: 'Telescope',
  setting: 'plain',
  leastSide: 15,
  draw({ fill, at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill('brown').solid().line(1.1, [3.5, 14.5, 7.5, 8, 11.5, 14.5]).box(7, 7, 8, 15);
    const tube = at(7.5, 5.5, { turns: -0.074 });
    tube.fill('slate').solid().box(-8, -0.8, -4, 0.8).box(4, -2.8, 6.6, 2.8);
    tube.fill(oneOf(['blue', 'red', 'teal'])).solid().box(-5, -1.8, 4, 1.8);
  },
  detailedFrom: 20,
  detailed({ fill, at, vary, oneOf }) {
    // tripod
    fill('brown').solid().line(2, [vary(5, 6), 24, 12, 14, vary(18, 19), 24]).line(1.1, [12, 14, 12, 24.5]).oval(12, 13, 2);
    // eyepiece, tube and hood
    const tube = at(12, 8, { turns: oneOf([-0.074, -0.06]) });
    tube.fill('slate').solid().box(-12, -1, -7, 1).box(-13, -1.8, -11.6, 1.8);
    tube.pale('white').box(-8, -2.8, 7, 2.8);
    tube.fill('gold').solid().box(-2, -2.8, 0.5, 2.8);
    tube.fill(oneOf(['blue', 'red', 'teal'])).box(6, -4.2, 12, 4.2);
  },
  sprites: {
    key: { t: ['blue', 'red', 'teal'], k: 'slate', w: 'brown' },
    blocks: [`
      .......kk.
      .....ttkkk
      ...ttttkkk
      .ttttttt..
      kkttt.....
      k...ww....
      ....ww....
      ...wwww...
      ..ww..ww..
      .ww....ww.
    `],
  },
});
