import { BRIGHT, subject } from '../kit.js';

export const fish = subject({
  id: 'fish',
  title: 'Fish',
  setting: 'underwater',
  leastSide: 13,
  detailedFrom: 20,
  weight: 2,
  draw({ fill, cut, eye, frame, chance, oneOf }) {
    const [skin, fins] = oneOf([['orange', 'red'], ['yellow', 'blue'], ['azure', 'navy'], ['gold', 'purple']]);
    const tail = oneOf([4.5, 5.5]);
    frame(0, -7.5, 15, 7.5);
    fill(fins).solid().poly([0, -tail, 5, 0, 0, tail]).poly([7, -3, 5, -7.3, 9, -7, 12, -3])
      .poly([7, 3, 6, 6.5, 11, 4]);
    fill(skin).poly('M 3 0 C 6 -6 13 -6 15.3 0 C 13 6 6 6 3 0');
    if (chance(0.7)) cut(fins).box(8, -2.5, 9, 2.5);
    eye(11.5, -1, 0.5);
  },
  detailed({ fill, pale, cut, eye, chance, oneOf }) {
    const [skin, fins] = oneOf([['orange', 'red'], ['yellow', 'blue'], ['azure', 'navy'], ['gold', 'purple']]);
    const isTall = chance(0.5);
    const fin = fill(fins).solid().poly('M 8 12 Q 5 6 0 5 Q 3.5 12 0 19 Q 5 18 8 12');
    fin.poly(isTall ? 'M 18 6 Q 14 -1 6 0 Q 10 4 9.5 9' : 'M 18 6 Q 14 0 9 2.5 L 9.5 9');
    fin.poly(isTall ? 'M 17 18 Q 14 25 7 24 Q 10 20 9.5 16' : 'M 16 18 Q 14 23 10 22.5 L 11 16');
    (chance(0.7) ? pale : fill)(skin).poly('M 6 12 C 10 2 22 2 25.5 12 C 22 22 10 22 6 12');
    if (chance(0.5)) cut(fins).line(1.8, 'M 14.5 6 Q 12 12 14.5 18');
    else cut(fins).poly('M 16 13 L 11 10.5 Q 10 13.5 11.5 16.5');
    cut('brick').line(1, 'M 20 14.5 L 24 14.5'); // smile
    eye(19.3, 10, 1.1);
  },
  sprites: {
    key: { c: 'cream', k: 'black', o: 'orange', x: BRIGHT },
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
      ....ooo...  ...ooo....  .....oo...
      o...xxxx..  ..xxxxx..o  o...xxxx..
      oo.xxxxxx.  .xxxCxxx.o  oo.xxxxxx.
      .ooxxxxKxx  xxKxCxxxoo  .ooxxxxKxx
      .ooxxxxxxx  xxxxCxxxo.  ..oxxxxxxx
      oo.xxxxxx.  .xxxCxxxoo  .ooxxxxxx.
      o...xxxx..  ..xxxxx..o  oo.xxxxx..
      .....oo...  ....oo...o  o....oo...
    `, `
      .....oooo...... ....ooooo......
      ......oooo..... .....ooooo.....
      ......xxxxx.... .....xxxxxxx...
      oo...xxxCxxxx.. o...xxCCxCCxx..
      ooo.xxxCCxxxxx. oo.xxCCxxCCCxx.
      .oooxxxCxxxKxx. oooxCCCxCCCCCxx
      .oooxxxCxxxxxxx oooxCCCxCCCkCCx
      ..ooxxxCxxxxxxx oooxCCCxCCCCCCx
      .oooxxxCxxxx... oooxCCCxCCCCxxx
      ooo.xxxCCxxxxx. oo.xxCCxxCCCxx.
      oo...xxxCxxxx.. o...xxCCxCCxx..
      ......xxxxx.... .....xxxxxxx...
      .......ooo..... .......ooo.....
      ......1oo...... ......1oo......
    `],
  },
});
