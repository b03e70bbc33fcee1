import { subject } from '../kit.js';

export const trumpet = subject({
  id: 'trumpet',
  title: 'Trumpet',
  setting: 'plain',
  leastSide: 16,
  dealtFrom: 13,
  draw({ fill }) {
    fill('gold').solid().box(0, 5, 1, 8).box(0, 6, 12, 7).poly('M 9 6 Q 13 5.6 15 1 L 15 12 Q 13 7.4 9 7 Z')
      .box(2, 6, 3, 10).box(2, 10, 11, 11).box(10, 7, 11, 10);
    fill('orange').solid().box(4, 3, 5, 11).box(6, 3, 7, 11).box(8, 3, 9, 11);
  },
  sprites: {
    key: { d: 'gold', o: 'orange', w: 'white' },
    blocks: [`
      .........d
      ........dd
      .o.o.o.ddd
      1o.o.o.ddd
      dddddddddd
      1d.d.ddddd
      .d...d.ddd
      .ddddd..dd
      .........d
    `, `
      ..............d
      .............dd
      ...o.o.o....ddd
      ...o.o.o...dddd
      d..o.o.o.dddWdd
      ddddddddddddWdd
      ddddddddddddWdd
      d..o.o.o..ddddd
      ..dddddddd..ddd
      ..do.o.o.d...dd
      ..do.o.o.d....d
      ..dddddddd.....
    `],
  },
});
