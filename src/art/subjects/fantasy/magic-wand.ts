import { subject } from '../kit.js';

export const magicWand = subject({
  id: 'magic-wand',
  title: 'Magic wand',
  setting: 'plain',
  leastSide: 16,
  dealtFrom: 15,
  draw({ fill, at, frame }) {
    frame(0, 0, 15, 15);
    fill('purple').solid().line(2, [1, 14, 8, 7]);
    const points = at(9.5, 0).fill('gold').solid().both();
    points.poly([0, -0.2, 2, 3, 5.8, 3, 2.6, 6.2, 4.2, 10.4, 0, 7]).box(-1.5, 1.4, 1.5, 4);
  },
  sprites: {
    key: { d: 'gold', v: 'purple' },
    blocks: [`
      ......d...
      .....ddd..
      ...ddddddd
      ....ddddd.
      .....ddd..
      ....vd.dd.
      ...vv.....
      ..vv....1.
      .vv....111
      vv......1.
    `],
  },
});
