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
