import { subject } from '../kit.js';

export const trident = subject({
  id: 'trident',
  title: 'Trident',
  setting: 'plain',
  leastSide: 12,
  draw({ tint, at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const fork = at(7.5, 0).fill(oneOf(['gold', 'teal'])).solid().both();
    fork.box(-0.5, 0, 0.5, 9).box(-1.5, 2, 1.5, 4).box(-1.5, 8, 1.5, oneOf([11, 15])).box(-0.5, 10, 0.5, 15);
    fork.poly([0, 8, 3.5, 7.6, 4.5, 6, 4.5, 4, 3, 4, 6.4, -0.2, 6.5, 7, 4, 10, 0, 10]);
    tint('brown').box(6, 11, 9, 15);
  },
  sprites: {
    key: { d: 'gold' },
    blocks: [`
      d...dd...d
      dd.dddd.dd
      d...dd...d
      d...dd...d
      dd..dd..dd
      .dddddddd.
      ...1dd1...
      ....dd....
      ....dd....
      ....dd....
    `],
  },
});
