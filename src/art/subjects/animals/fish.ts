import { BRIGHT, subject } from '../kit.js';

export const fish = subject({
  id: 'fish',
  title: 'Fish',
  setting: 'underwater',
  leastSide: 13,
  weight: 2,
  draw({ fill, eye, cut, erase, texture, vary, oneOf, chance }) {
    const fins = oneOf(BRIGHT);
    const depth = vary(4.6, 6.4);
    const tail = vary(4.5, 6.5);
    fill(fins).poly([0, -tail, 1.2, -tail, 6.4, 0, 1.2, tail, 0, tail, vary(0, 1.6), 0]);
    fill(fins).poly([10, 1 - depth, vary(8.5, 11), -depth - 2.2, 15, 1 - depth]);
    if (chance(0.6)) fill(fins).poly([11, depth - 1, 10, depth + 1.8, 14.5, depth - 1]);
    fill(oneOf(BRIGHT)).blob([3, 0, 10, -depth * 1.15, 17, -depth, 22, 0, 17, depth, 10, depth * 1.15]);
    if (chance(0.5)) erase().poly([18.5, 1.3, 21.5, 0.5, 21.5, 2.5]);
    if (chance(0.5)) cut('cream').curve(0.8, [13.5, 2.3 - depth, 12, 0, 13.5, depth - 2.3]);
    else texture(oneOf(['stripes', 'scales', 'dots']), 'cream').from(16).box(8, -6, 14, 6);
    eye(16.6, -1.4, 0.8);
  },
  sprites: {
    key: { k: 'black', o: 'orange', x: BRIGHT },
    blocks: [`
      ..x1.  ..xx.  1.xx.
      x.xxx  xxxKx  xxxxx
      xxxKx  xxxxx  .xxKx
      x.xxx  1.xx2  xxxx2
      ..x2.  .....  1.x..
    `, `
      ...oo..
      o.xxxx.
      oxxxxKx
      oxxxxxx
      o.xxxx1
      ...o2..
    `, `
      ....ooo1..
      o...xxxx..
      oo.xxxxxx.
      oooxxxxKxx
      oooxxxxxxx
      oo.xxxxx2.
      o...xxxxx.
      .....oo3..
    `],
  },
});
