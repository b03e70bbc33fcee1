import { BRIGHT, subject } from '../kit.js';

export const butterfly = subject({
  id: 'butterfly',
  title: 'Butterfly',
  setting: 'air',
  leastSide: 13,
  themes: ['spring'],
  draw({ fill, cut, texture, vary, oneOf }) {
    const upper = oneOf(BRIGHT);
    const lower = vary(7, 9);
    fill(oneOf(BRIGHT)).both().blob([0.5, 11, lower + 1, 12, lower + 1, 20, 2.5, 20]);
    fill(upper).both().blob([0.5, 10, 4.5, 2.5, 11, vary(-1, 2), 11, 9, 6, 11.5]);
    fill('black').both().line(1.4, [0, 6, 0, 17]).line(0.8, [0, 5.5, 2.5, 0.5]);
    cut('yellow').both().oval(7, 6, vary(1.2, 2)).oval(lower - 3, 15.6, vary(0.7, 1.4));
    texture('dots', 'white').from(30).both().box(2, 0, 11, 20);
  },
  detailed({ fill, part, cut, at, chance, oneOf }) {
    const [upper, lower] = oneOf([['orange', 'yellow'], ['azure', 'purple'], ['pink', 'gold']]);
    if (chance(0.5)) {
      // From the side
      fill(lower).poly('M 16 18 C 8 10 -2 12 0.5 19 C 3 26 12 24 16 18');
      part(upper).poly('M 17 17 C 19 8 13 -1 4 0 C -1 8 6 15 17 17');
      cut('navy').oval(9, 6.5, 2.4).oval(5.5, 18.3, 1.7);
      fill('black').line(3, 'M 19 15 Q 18 20 13 24', 1.8).oval(20.8, 12.5, 2.6);
      fill('black').line(1, 'M 20.3 10 L 20.3 4.5').line(1, 'M 22 11 Q 24.5 9 24.5 6').oval(20, 3.5, 1.1)
        .oval(25, 5.5, 1.1);
      return;
    }
    const fly = at(0, 0, { turns: oneOf([0, 0.04, 0.06]) });
    fly.fill(lower).both().poly('M 0 1 C 13 -1 12 12 6 12 Q 1 11 0 1');
    fly.part(upper).both().poly('M 0 0 C 3 -8 9 -12 12.5 -10 C 14 -2 9 3 0 2');
    fly.cut('navy').both().oval(8, -4.3, 2).oval(5.8, 6.8, 1.4);
    fly.fill('black').both().line(2.6, [0, -3, 0, 8], 1.8).oval(0, -5, 1.9).line(1, 'M 0.5 -6 Q 1 -10 3.5 -12');
  },
  sprites: {
    key: { k: 'black', o: 'orange', x: BRIGHT },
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
    `],
  },
});
