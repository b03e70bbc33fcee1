import { subject } from '../kit.js';

export const telescope = subject({
  id: 'telescope',
  title: 'Telescope',
  setting: 'plain',
  leastSide: 15,
  dealtFrom: 17,
  draw({ fill, at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill('brown').solid().line(1.1, [3.5, 14.5, 7.5, 8, 11.5, 14.5]).box(7, 7, 8, 15);
    const tube = at(7.5, 5.5, { turns: -0.074 });
    tube.fill('slate').solid().box(-8, -0.8, -4, 0.8).box(4, -2.8, 6.6, 2.8);
    tube.fill(oneOf(['blue', 'red', 'teal'])).solid().box(-5, -1.8, 4, 1.8);
  },
  detailed({ fill, at, vary, oneOf }) {
    // tripod
    fill('brown').solid().line(2, [vary(5, 7), 24, 12, 16, vary(17, 19), 24]).box(11, 12, 13, 24).oval(12, 14.5, 2);
    // eyepiece, tube and hood
    const tube = at(12, 8.5, { turns: vary(-0.08, -0.06) });
    tube.fill('slate').solid().box(-13, -1.2, -7, 1.2);
    tube.fill(oneOf(['blue', 'red', 'teal'])).solid().box(-8.5, -2.4, 0, 2.4).box(-2, -3.4, 7, 3.4)
      .box(6, -4.6, 11, 4.6);
    tube.cut('white').line(1.1, [-0.5, -1.2, 4, -1.2]).line(1.1, [7, -2.6, 7, 2.6]);
  },
  sprites: {
    key: { k: 'slate', t: ['blue', 'red', 'teal'], w: 'brown', z: 'white' },
    blocks: [`
      .......kk.
      .....ttkkk
      ...ttttkkk
      .ttttttkk.
      kkttt.....
      kk..ww....
      ...wwww...
      ..ww..ww..
      ..w....w..
      .ww....ww.
    `, `
      ...........kk..
      .........ttkkk.
      .......tttZkkk.
      .....tttZZZZkkk
      ...tttZZZZZtkkk
      ..ttZZZZZtttkk.
      kkttZZZttt.....
      kkktttttw......
      kk..t.www......
      ......www......
      .....wwwww.....
      ....ww.w.ww....
      ....w..w..w....
      ...ww..w..ww...
      ..ww...w...ww..
    `],
  },
});
