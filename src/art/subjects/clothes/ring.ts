import { subject } from '../kit.js';

export const ring = subject({
  id: 'ring',
  title: 'Diamond ring',
  setting: 'plain',
  leastSide: 13,
  dealtFrom: 13,
  themes: ['valentine'],
  style: 'ornament',
  draw({ fill, cut, oneOf }) {
    fill('gold').solid().both().ring(1.6, 0, 10.4, 4.2);
    fill(oneOf(['blue', 'red', 'teal'])).solid().both().poly([0, -0.6, 3, -0.6, 5.4, 2.2, 0, 6.6]);
    cut('white').both().box(0, 0.6, 0.5, 4).box(0, 1.6, 3, 2.6);
  },
  sprites: {
    key: { b: 'blue', d: 'gold', w: 'white' },
    blocks: [`
      ..bbbb..
      .bbWWbb.
      ..bbbb..
      ...bb...
      .dddddd.
      dd....dd
      d......d
      d......d
      dd....dd
      .dddddd.
    `, `
      ....bbbbbbb....
      ...bbWWWWWbb...
      ..bbbbbbbbbbb..
      ...bbbbbbbbb...
      .....bbbbb.....
      ....ddddddd....
      ...ddd...ddd...
      ..ddd.....ddd..
      ..dd.......dd..
      ..dd.......dd..
      ..dd.......dd..
      ..ddd.....ddd..
      ...ddd...ddd...
      ....ddddddd....
      ......ddd......
    `],
  },
});
