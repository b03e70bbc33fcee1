import { subject } from '../kit.js';

export const dragonfly = subject({
  id: 'dragonfly',
  title: 'Dragonfly',
  setting: 'air',
  leastSide: 15,
  dealtFrom: 13,
  draw({ fill, cut, frame, oneOf }) {
    frame(-7.5, 0, 7.5, 15);
    const wings = fill(oneOf(['blue', 'purple'])).solid().both();
    wings.poly('M 1 5 Q 4 0.5 7.5 1 Q 8 5.5 1 5').poly(`M 1 6 Q 8 5.5 ${oneOf([6.5, 7.5])} 10 Q 3 10.5 1 6`);
    fill(oneOf(['pine', 'red'])).solid().oval(0, 1.5, 1.5).box(-1.5, 4, 1.5, 7).box(-0.5, 2, 0.5, 15);
    cut('white').from(18).both().box(4, 2.6, 6, 3.4).box(3.6, 7.6, 5.6, 8.4);
  },
  sprites: {
    key: { b: 'blue', p: 'pine', z: 'sky' },
    blocks: [`
      ....pp....
      bbb.pp.bbb
      bbbbppbbbb
      ...1pp1...
      .bbbppbbb.
      bbb.pp.bbb
      ....pp....
      ....pp....
      ....pp....
      ....p2....
    `, `
      ......ppp......
      bbbb..ppp..bbbb
      bZZbbb.p.bbbZZb
      bbZZZbbpbbZZZbb
      .bbbbbpppbbbbb.
      ......ppp......
      ..bbbbpppbbbb..
      .bbZZbbpbbZZbb.
      .bZZbb.p.bbZZb.
      .bbbb..p..bbbb.
      .......p.......
      .......p.......
      .......p.......
      .......p.......
      ......1p1......
    `],
  },
});
