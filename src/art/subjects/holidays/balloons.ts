import { subject } from '../kit.js';

export const balloons = subject({
  id: 'balloons',
  title: 'Balloons',
  setting: 'air',
  leastSide: 16,
  dealtFrom: 13,
  themes: ['new-year'],
  draw({ at, oneOf }) {
    const [near, far] = oneOf([['red', 'yellow'], ['blue', 'pink']]);
    const drop = oneOf([0, 1, 2]);
    for (const [x, y, colour] of [[4.6, 6 + drop, near], [15.6, 5.6, far]] as const) {
      const balloon = at(x, y);
      balloon.fill('slate').solid().line(1.2, [0, 6, 0, 10, 1.4, 11, 1.4, 20.6 - y]);
      balloon.fill(colour).oval(0, 0, 4.8, 5.6).poly([0, 4.6, 1.7, 7.2, -1.7, 7.2]);
      balloon.cut('slate').line(1.1, 'M -2.2 0 Q -2.2 -2.4 -0.6 -2.8');
    }
  },
  detailed({ fill, part, cut, oneOf }) {
    const [left, middle, right] = oneOf([['red', 'yellow', 'blue'], ['purple', 'pink', 'teal']]);
    const strings = fill('slate').solid().line(1.1, 'M 5 15 Q 7 20 12 22').line(1.1, 'M 12 12 L 12 22 Q 12 25 16 25');
    strings.line(1.1, 'M 20 17 Q 17 21 12 22');
    fill(middle).oval(12.5, 6, 5.2, 6).poly([12, 11, 14, 14, 10.4, 14]);
    part(left).solid().oval(4.6, 9, 4.6, 5.6).poly([5, 13, 7, 16.4, 3.4, 16.4]);
    cut('white').line(1.1, 'M 2.4 9 Q 2.4 6.4 4 6');
    part(right).oval(20.4, 10.6, 4.8, 5.8).poly([20, 15, 22, 18, 18.4, 18]);
    cut('slate').line(1.1, 'M 20.6 7.6 Q 22.4 8 22.4 10.6');
  },
  sprites: {
    key: { b: ['blue', 'teal', 'gold'], k: 'slate', r: ['red', 'pink'], w: 'white' },
    blocks: [`
      .rrr......
      rWrrr..bb.
      rrrrr.bbbb
      rrrrr.bbbb
      .rrr..bbbb
      ..r....bb.
      ..k....k..
      ..kk...k..
      ...k..kk..
      ...k..k...
    `, `
      ..rrr.......... ..rrrr.........
      .rrrrr....bbb.. .rrrrrr..bbbb..
      rrWrrrr..bbbbb. rrWWrrrrbbWWbb.
      rWWrrrr.bbWbbbb rWWrrrrrbWWWWbb
      rrrrrrr.bWWbbbb rWrrrrrrbWWWWWb
      rrrrrrr.bbbbbbb rrrrrrrrbWWWWWb
      .rrrrr..bbbbbbb .rrrrrr.bbWWWbb
      ..rrr....bbbbb. ..rrrr...bbWbb.
      ...r......bbb.. ...rr.....bbb..
      ..rrr......b... ...k.......b...
      ...k......bbb.. ...kk.....kk...
      ...kk......k... ....kk...kk....
      ....k.....kk... .....kk.kk.....
      ....k.....k.... ......kkk......
      ...kk.....k.... .......k.......
    `],
  },
});
