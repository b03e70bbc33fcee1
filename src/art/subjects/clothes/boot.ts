import { subject } from '../kit.js';

export const boot = subject({
  id: 'boot',
  title: 'Boot',
  setting: 'plain',
  leastSide: 13,
  detailedFrom: 20,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['brown', 'red', 'gold', 'pine']))
      .poly('M 1 0 L 8 0 L 8 7.4 Q 10 9 12.6 9.4 Q 15 10 15 13 L 0.4 13 L 1 8');
    fill('black').box(0.4, 12.4, 15, 14).box(0.4, 13, 4.6, 15).box(8, 13, 14, 15);
    cut('sand').box(5, 3, 7, 4).box(5, 6, 7, 7);
  },
  detailed({ fill, pale, cut, oneOf, vary }) {
    const [shaft, foot] = oneOf([['sand', 'brown'], ['tan', 'brick'], ['cream', 'red']]);
    const toe = vary(16.6, 18.5);
    // heel
    fill('black').poly([2, 21, 8.6, 21, 8, 25, 3, 25]);
    // the shaft, with a stitched diamond
    pale(shaft).poly(`M 0.6 1.6 Q 4 -1.6 7.5 2.6 Q 11 -1.6 14.4 1.6 C 13 7 13 11 13.4 16 L 2 16
      C 2.6 11 2.2 7 0.6 1.6`);
    cut(foot).poly([7.5, 5, 10.2, 8.8, 7.5, 12.6, 4.8, 8.8]);
    fill(foot).poly(`M 2 14.6 Q 7 17 13.2 13.6 C 15 18 19 19.2 24 ${toe} C 24.6 22 21 24.4 16 24.4
      Q 12 24.4 9 21.6 L 1.6 21.6 Q 0.6 18 2 14.6`);
  },
  sprites: {
    key: { f: 'sand', k: 'black', q: 'cream', u: 'brown' },
    blocks: [`
      uu... uuu.. .uu..
      uu... uuu.. .uu..
      uu1.. uuu1. .uu1.
      uuuuu uuuuu .uuuu
      k2kkk k2kkk .k2kk
    `, `
      uuuu...
      uuQu...
      uuuu...
      uuQu1..
      uuuuuu2
      uuuuuuu
      kk.kkkk
    `, `
      uuuuu..... .uuuuu.... ..uuuuu... ..uuuuu...
      uFFFu..... .uQQQu.... ..uQQQu... ..uQQQu...
      uFFuu..... .uuuuu.... ..uQQuu... ..uQQQu...
      uFFFu..... ..uuuu.... ..uQQQu... ..uQQQu...
      uFFuu..... ..uuuu.... ..uQQuu... ..uQQQu...
      uFFFuuu... ..uuuuu... ..uQQQuuu. ..uQQQuuu.
      uFFFFFuuu. .uuuuuuuu. .uuQQQQQuu .uuQQQQQuu
      uFFFFFFuuu .uuuuuuuuu .uQQQQQQQu .uQQQQQQQu
      .kkkkkkkkk .uuuuuuuuu .kkkkkkkkk .kkkkkkkkk
      .kk..kkkk. .kkk..kkk. .kkk..kkk. .kkk..kkk.
    `, `
      uuuuuuuu....... .uuuuuuu.......
      uFFFFFFu....... .uFFFFFu.......
      uuuuuuuu....... .uuuuuuu.......
      .uuuuuuu....... ..uFFFFu.......
      .uuuFFFu....... ..uFFuuu.......
      .uuuuuuu....... ..uFFFFu.......
      .uuuFFFu....... ..uFFuuu.......
      .uuuuuuuu...... ..uFFFFuu......
      .uuuuFFFuu..... .uuFFFFFuuuu...
      uuuuuuuuuuuuu.. .uFFFFFFFFFuuu.
      uuuuuuuuuuuFFu. .uFFFFFFFFFFuuu
      uuuuuuuuuuuuuuu .uFFFFFFFFFFuuu
      uFFFFFFFFFFFFFu .kkkkkkkkkkkkkk
      kkkkkkkkkkkkkkk .kkkk..kkkkkkk.
      kkkk...kkkkkkk. .kkkk..........
    `],
  },
});
