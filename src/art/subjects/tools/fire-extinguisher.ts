import { subject } from '../kit.js';

export const fireExtinguisher = subject({
  id: 'fire-extinguisher',
  title: 'Fire extinguisher',
  setting: 'plain',
  leastSide: 15,
  draw({ fill, cut, vary }) {
    const foot = vary(20, 22);
    fill('slate').solid().box(-1.4, 1, 1.4, 6).line(1.4, [0, 1.4, -5.6, -0.6]).line(1.4, [0, 3, -5.6, 3.2]);
    fill('black').curve(1.4, [0, 2.2, 6, 2, 8, 6, 8, 11]).poly([7, 10, 9, 10, 10.4, 16.5, 5.8, 16.5]);
    fill('red').solid().oval(0, 9, 4.2, 4).box(-4.2, 9, 4.2, foot);
    cut('white').box(-2.2, 11, 2.2, vary(14.5, 17));
  },
  sprites: {
    key: { h: 'black', k: 'slate', r: 'red', w: 'white' },
    blocks: [`
      .kkkkkkk.. kkkkkkkk..
      ...kk..kk. ..kkk..kk.
      ..rrrr..k. ..rrrr..k.
      .rrrrrr.k. .rrrrrr.k.
      .rrrrrr.k. .rrrrrr.k.
      .rWWWWr.k. .rWWWWr.k.
      .rWWWWr.k. .rWWWWr.k.
      .rrrrrr... .rrrrrr...
      .rrrrrr... .rrrrrr...
      .rrrrrr... .rrrrrr...
    `, `
      .kkk...........
      ...kkkkkhhh....
      .kkkkkk...hh...
      ....kk.....h...
      ...rrrr....h...
      ..rrrrrr...h...
      .rrrrrrrr..h...
      .rrrrrrrr.hhh..
      .rrWWWWrr.hhh..
      .rrWWWWrr.hhh..
      .rrWWWWrr.hhhh.
      .rrWWWWrr.hhhh.
      .rrrrrrrr......
      .rrrrrrrr......
      ..rrrrrr.......
    `],
  },
});
