import { subject } from '../kit.js';

export const cauldron = subject({
  id: 'cauldron',
  title: 'Cauldron',
  setting: 'plain',
  leastSide: 15,
  dealtFrom: 13,
  season: { from: '10-15', to: '10-31' },
  themes: ['halloween', 'fantasy'],
  style: 'object',
  draw({ fill, pale, cut, at, oneOf }) {
    const pot = at(7.5, 0);
    fill('brown').solid().line(1.2, [10, 5, 13, 0]);
    pale('lime', 'green').oval(3.6, 4.4, 2.4).oval(6.6, 3, 3);
    pot.fill(oneOf(['black', 'slate'])).solid().both().oval(0, 10, 7, 4).box(0, 5, 7, 6.6).line(1.6, [4, 13, 5, 14.6]);
    cut('silver').line(1.1, 'M 3.4 9 Q 3.4 11.4 5.6 11.6');
  },
  detailed({ fill, pale, cut, chance, oneOf }) {
    fill('brown').solid().line(2, [16, 9, oneOf([20, 21, 22]), 1]); // ladle
    pale('lime', 'green').oval(6, 8, 3.6).oval(oneOf([10, 11]), 5.6, 4).oval(16, 8.6, 3.2); // froth
    if (chance(0.5)) pale('lime', 'green').oval(4, 3.4, 2.6);
    fill('black').line(2.4, [6, 21, 4.5, 24.4]).line(2.4, [18, 21, 19.5, 24.4]);
    fill('grey').solid().ring(1.2, 1.6, 14.5, 2).ring(1.2, 22.4, 14.5, 2); // handles
    fill('slate').solid().oval(12, 16.4, 9.6, 7.4);
    fill('black').line(2.2, [3, 10, 21, 10]); // rim
    cut('silver').line(1.6, 'M 6 14 Q 5.6 18.6 10 20'); // shine
  },
  sprites: {
    key: { g: 'green', k: 'black', l: 'lime', u: 'brown', w: 'white' },
    blocks: [`
      ..ggg...k.
      .gg.gg.kk.
      .g...g.k..
      kkkkkkkkkk
      .kkkkkkkk.
      kkkkkkkkkk
      kWkkkkkkkk
      kkWkkkkkkk
      .kkkkkkkk.
      .kk....kk.
    `, `
      .....ggg.....uu
      ..ggggLgg...uu.
      .ggLLLLLgg.uu..
      .gLLLgLLLgguu..
      kkkkkkkkkkkkkkk
      .kkkkkkkkkkkkk.
      ..kkkkkkkkkkk..
      .kkkkkkkkkkkkk.
      kkkWkkkkkkkkkkk
      kkWWkkkkkkkkkkk
      kkkWWkkkkkkkkkk
      .kkkWWkkkkkkkk.
      ..kkkkkkkkkkk..
      ..kkk.....kkk..
      .kkk.......kkk.
    `],
  },
});
