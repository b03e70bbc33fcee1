import { subject } from '../kit.js';

export const balloons = subject({
  id: 'balloons',
  title: 'Balloons',
  setting: 'air',
  leastSide: 16,
  detailedFrom: 20,
  themes: ['new-year'],
  draw({ fill, cut, vary, oneOf }) {
    for (const [x, y, colour] of [[3.6, vary(6, 8), 'red'], [16.4, vary(4, 6), oneOf(['blue', 'teal', 'gold'])]] as const) {
      fill('slate').line(1.2, [x, y + 6, x, 17, x + 1.4, 18, x + 1.4, 21]);
      fill(colour).oval(x, y, 4.8, 5.8).poly([x, y + 4.6, x + 1.7, y + 7.4, x - 1.7, y + 7.4]);
      cut('white').line(1.1, [x - 2.4, y - 0.4, x - 1.6, y - 2.6]);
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
    key: { r: ['red', 'pink'], b: ['blue', 'teal', 'gold'], k: 'slate', w: 'white' },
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
    `],
  },
});
