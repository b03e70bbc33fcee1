import { subject } from '../kit.js';

export const balloons = subject({
  id: 'balloons',
  title: 'Balloons',
  setting: 'air',
  leastSide: 16,
  themes: ['new-year'],
  draw({ fill, cut, oneOf }) {
    const [near, far] = oneOf([['red', 'yellow'], ['blue', 'pink']]);
    fill('slate').solid().line(1.2, 'M 5 13 Q 5 17 9 21').line(1.2, 'M 15 11 Q 15 17 9 21');
    fill(far).oval(15, 5.6, 4.8, 5.6).poly([15, 10, 16.7, 12.6, 13.3, 12.6]);
    fill(near).solid().oval(4.6, 7.4, 4.8, 5.6).poly([5, 12, 6.7, 14.6, 3.3, 14.6]);
    cut('white').line(1.1, 'M 2.2 7.4 Q 2.2 5 4 4.4');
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
