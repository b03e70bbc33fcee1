import { subject } from '../kit.js';

export const key = subject({
  id: 'key',
  title: 'Key',
  setting: 'plain',
  leastSide: 14,
  draw({ fill, erase, vary, oneOf }) {
    const metal = oneOf(['gold', 'grey', 'tan']);
    const bow = vary(4, 5);
    fill(metal).oval(4, 0, bow, bow + 0.5).box(7, -1.1, 21, 1.1).box(18.8, 0, 21, vary(4.4, 5.5))
      .box(14.6, 0, 16.8, vary(3.6, 5));
    erase().oval(3.8, 0, bow - 2.2);
    fill(metal).from(24).box(10, -1.9, 11, 1.9);
  },
  sprites: {
    key: { d: 'gold' },
    blocks: [`
      .ddd.
      .d.d.
      .ddd.
      ..d..
      ..dd1
    `, `
      ddd....
      d.ddddd
      ddd.d.d
      ....1.2
    `, `
      .ddd...... .ddd......
      ddddd..... dd.dd.....
      d..ddddddd d...dddddd
      d..ddddddd d...dddddd
      ddddd..d.d dd.dd..d.d
      .ddd...d.d dddd...d..
    `, `
      ..ddd..... .dddd. ......ddd.
      .dd.dd.... dd..dd .....dd.dd
      .d...d.... dd..dd .....d...d
      .dd.dd.... .dddd. .....dd.dd
      ..ddd..... ..dd.. ....ddddd.
      ...d...... ..dd.. ...ddd....
      ...d...... ..dddd ..ddd.....
      ...ddd.... ..dd.. .dddddd...
      ...d...... ..dddd ddddd.....
      ...ddd.... ..dd.. dddd......
    `, `
      ...............
      ...............
      ...............
      ..dddd.........
      .dddddd........
      ddd..ddd.......
      dd....ddddddddd
      dd....ddddddddd
      ddd..ddd..dd.dd
      .dddddd...dd.dd
      ..dddd.......dd
      ...............
      ...............
      ...............
      ...............
    `],
  },
});
