import { BRIGHT, subject } from '../kit.js';

export const butterfly = subject({
  id: 'butterfly',
  title: 'Butterfly',
  setting: 'air',
  leastSide: 13,
  themes: ['spring'],
  draw({ fill, cut, vary, oneOf }) {
    const upper = oneOf(BRIGHT);
    const lower = vary(7, 9);
    fill(oneOf(BRIGHT)).solid().both().blob([0.5, 11, lower + 1, 12, lower + 1, 20, 2.5, 20]);
    fill(upper).solid().both().blob([0.5, 10, 4.5, 2.5, 11, vary(-1, 2), 11, 9, 6, 11.5]);
    fill('black').both().line(1.4, [0, 6, 0, 17]).line(0.8, [0, 5.5, 2.5, 0.5]);
    cut('yellow').both().oval(7, 6, vary(1.2, 2)).oval(lower - 3, 15.6, vary(0.7, 1.4));
  },
  detailed({ fill, part, pale, cut, chance, oneOf }) {
    const [upper, lower] = oneOf([['orange', 'red'], ['azure', 'purple'], ['yellow', 'blue']]);
    if (chance(0.4)) {
      // From the side, on a leaf
      fill('green').solid().leaf(oneOf([8, 10]), 24.3, 25, 23.5, 2.6);
      fill(lower).poly('M 16 18 C 8 9 -2 11 0.5 18 C 3 24 12 22 16 18');
      pale(upper).poly('M 17 17 C 19 8 13 -1 4 0 C -1 8 6 15 17 17');
      fill('navy').solid().oval(9.3, 7, 2.6);
      cut('navy').oval(5.5, 17, 1.9);
      fill('black').line(3, 'M 19 14 Q 18 19 13 22', 2).oval(20.8, 11.5, 2.6)
        .box(16, 19, 17.3, 24);
      fill('black').line(1, 'M 20.3 10 L 20.3 3.5 L 19 3').line(1, 'M 22.5 10 L 23 9 L 23 5 L 25 5');
      return;
    }
    // From above
    fill(lower).solid().both().poly('M 0 1 C 13 -1 12 12 6 12 Q 1 11 0 1');
    part(upper).solid().both().poly('M 0 0 C 3 -8 9 -12 12.5 -10 C 14 -2 9 3 0 2');
    cut('navy').both().oval(7.8, -4.3, 2.5, 3).oval(5.8, 6.8, 1.9);
    fill('black').both().line(2.6, [0, -3, 0, 8], 1.8).oval(0, -5, 1.9).line(1.6, 'M 0.8 -6 Q 1.5 -10 3.3 -11.5');
  },
  sprites: {
    key: { k: 'black', o: 'orange', x: BRIGHT, y: 'yellow' },
    blocks: [`
      xx.xx  x...x
      xxkxx  xxkxx
      .1k1.  1xkx1
      xxkxx  .xkx.
      x2.2x  2x.x2
    `, `
      xx...xx
      xxx.xxx
      xxxkxxx
      .1.k.1.
      .ookoo.
      ooo.ooo
      2o...o2
    `, `
      xx.....xx
      xxx...xxx
      xxxx.xxxx
      xxxxkxxxx
      1xxxkxxx1
      ...xkx...
      .oookooo.
      .ooo.ooo.
      2oo...oo2
    `, `
      .xx....xx.
      xxxx..xxxx
      xYYxkkxYYx
      xYYxkkxYYx
      .xxxkkxxx.
      ..ookkoo..
      .oYokkoYo.
      .oookkooo.
      ..o.kk.o..
    `, `
      xxx....xxx
      xxxx..xxxx
      xYYxkkxYYx
      xxYxkkxYxx
      .xxxkkxxx.
      ...xkkx...
      ..ookkoo..
      .oookkooo.
      .ooo..ooo.
      .oo....oo.
    `, `
      .....k...k.....
      .xxx.kk.kk.xxx.
      xxxxx.kkk.xxxxx
      xxYYxx.k.xxYYxx
      xxYYYxxkxxYYYxx
      xxxYYxxkxxYYxxx
      .xxxxxxkxxxxxx.
      ..xxxxxkxxxxx..
      .....ookoo.....
      ...ooookoooo...
      ..oooookooooo..
      ..ooYo.k.oYoo..
      ..oooo.k.oooo..
      ..ooo..1..ooo..
      ..oo.......oo..
    `],
  },
});
