import { subject } from '../kit.js';

export const shootingStar = subject({
  id: 'shooting-star',
  title: 'Shooting star',
  setting: 'space',
  leastSide: 15,
  dealtFrom: 25,
  style: 'ornament',
  draw({ fill, at, vary, oneOf }) {
    const tail = vary(0, 2);
    fill(oneOf(['orange', 'pink', 'azure'])).solid().line(2.4, [tail, tail, 11, 11]).line(2, [7, tail, 11, tail + 4])
      .line(2, [0, 7, vary(3, 5), vary(10, 12)]);
    at(12.5, 14).fill('gold').solid().both().poly([0, -7, 2, -2.4, 7, -2.2, 3.2, 1.4, 4.6, 6.4, 0, 3.6]);
  },
  sprites: {
    key: { d: 'gold', o: ['orange', 'pink', 'azure'] },
    blocks: [`
      oo...oo........
      .oo...oo.......
      ..oo...oo......
      ...oo..........
      o...oo...d.....
      oo...oo.ddd....
      .oo.....ddd....
      ..oo...ddddd...
      ....ddddddddddd
      .....ddddddddd.
      ......ddddddd..
      ......ddddddd..
      .....dddd.dddd.
      .....ddd...ddd.
      .....d.......d.
    `],
  },
});
