import { BRIGHT, subject } from '../kit.js';

export const helicopter = subject({
  id: 'helicopter',
  title: 'Helicopter',
  setting: 'air',
  leastSide: 14,
  draw({ fill, cut, vary, oneOf }) {
    const paint = oneOf(BRIGHT);
    const blade = vary(6, 9.5);
    const rotor = vary(1.5, 4);
    const boom = vary(-3, 1.5);
    fill(paint).oval(14, 10.3, 6, vary(3.8, 4.6)).poly([boom, 8.3, 10, 8, 10, 12, boom, 9.8])
      .line(1.4, [boom, 5.5, boom + 0.6, vary(9, 12)]);
    fill('slate').line(1.1, [13 - blade, rotor, 13 + blade, rotor]).line(1.3, [13, rotor, 13, 6.5]);
    fill('slate').line(1, [11, 14, 11, 17]).line(1, [16, 14, 16, 17]).line(1.1, [8, 17.3, 19, 17.3, 20.3, 16]);
    cut('sky').poly([14.3, 7.6, 17, 8, 18.8, 11, 14.3, 11]);
    cut('sky').from(22).box(10.3, 8.3, 12.8, 10.8);
  },
  sprites: {
    key: { a: 'slate', x: BRIGHT, z: 'sky' },
    blocks: [`
      .aaaaaa
      ....a..
      x..xxx.
      xxxxxZx
      1..xxxx
      ...a.a.
      ..aaaa2
    `, `
      .1aaaaaaaa
      ......a...
      x...xxxxx.
      xx.xxxxZZx
      xxxxxxxZZx
      2...xxxxxx
      .....xxxx.
      .....a.a.3
      ...aaaaaaa
    `],
  },
});
