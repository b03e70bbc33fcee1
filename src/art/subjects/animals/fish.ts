import { BRIGHT, subject } from '../kit.js';

export const fish = subject({
  id: 'fish',
  title: 'Fish',
  setting: 'underwater',
  leastSide: 13,
  detailedFrom: 20,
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
  detailed({ fill, part, cut, eye, chance, oneOf }) {
    const [skin, fins] = oneOf([['orange', 'red'], ['yellow', 'blue'], ['azure', 'navy'], ['gold', 'purple']]);
    const isTall = chance(0.5);
    const fin = fill(fins).solid().poly('M 8 12 Q 5 6 0 5 Q 3.5 12 0 19 Q 5 18 8 12');
    fin.poly(isTall ? 'M 18 6 Q 14 -1 6 0 Q 10 4 9.5 9' : 'M 18 6 Q 14 0 9 2.5 L 9.5 9');
    fin.poly(isTall ? 'M 17 18 Q 14 25 7 24 Q 10 20 9.5 16' : 'M 16 18 Q 14 23 10 22.5 L 11 16');
    part(skin).poly('M 6 12 C 10 2 22 2 25.5 12 C 22 22 10 22 6 12');
    if (chance(0.5)) cut(fins).line(1.8, 'M 14.5 6 Q 12 12 14.5 18');
    else cut(fins).poly('M 16 13 L 11 10.5 Q 10 13.5 11.5 16.5');
    cut('brick').line(1, 'M 19.5 14.5 Q 21.5 16 24 14.5'); // smile
    eye(19.3, 10, 1.4);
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
