import { subject } from '../kit.js';
import { smile } from './sea-parts.js';

export const octopus = subject({
  id: 'octopus',
  title: 'Octopus',
  setting: 'underwater',
  leastSide: 14,
  detailedFrom: 20,
  draw({ fill, eye, cut, vary, oneOf }) {
    const skin = oneOf(['purple', 'red', 'pink', 'orange']);
    fill(skin).solid().both().oval(0, 5.8, vary(5, 6.2), 5.8).box(0, 9, 4.5, 12.5);
    for (const side of [-1, 1]) {
      fill(skin).solid().curve(1.6, [side * 4, 11, side * 7.5, 13.5, side * 10, 12, side * 9.5, vary(7, 10)]);
      fill(skin).solid().curve(1.6, [side * 3.4, 12, side * 4.8, 16.5, side * 8, 18, side * 9.5, vary(15.5, 18)]);
      fill(skin).solid().curve(1.6, [side * 1.4, 12, side * 1.4, 17, side * vary(2, 4), 20]);
    }
    eye(2.3, 6.8, 1.05).both();
    cut('cream').from(22).both().line(0.6, [0, 10.3, 1.4, 9.8]);
  },
  detailed({ fill, pale, eye, at, chance, oneOf }) {
    const skin = oneOf(['purple', 'red', 'pink', 'orange']);
    const arms = fill(oneOf(['purple', 'brick'])).solid().oval(0, 16.5, 7, 2.6);
    arms.line(2.6, chance(0.5) ? 'M 5 16 C 13 17 12 9 10.5 6 Q 10 3 12 3' : 'M 5 16 C 12 17 12.5 12 11 9.5', 1.6);
    arms.line(2.6, 'M -5 16 C -10 17.5 -13 16 -11.5 12', 1.6);
    arms.line(2.6, 'M 4.5 17 C 6 21 11 23 12 20', 1.6).line(2.6, 'M -4.5 17 C -6 21 -9 23 -12 21', 1.6);
    arms.line(2.6, 'M 1.8 17 C 1.8 22 3 25 7 24.5', 1.8).line(2.6, 'M -1.8 17 C -1.8 22 -2 25 -6 24.5', 1.8);
    (chance(0.7) ? pale : fill)(skin).both().poly('M 0 0 C 9.5 0 9 10 5.5 15 L 0 15');
    eye(2.8, 7, 1.1).both();
    smile(at(0, 0), 10.3, 2.5);
  },
  sprites: {
    key: { r: 'red', v: 'purple', w: 'white' },
    blocks: [`
      ..vvv..
      .vvvvv.
      .vWvWv.
      1vvvvv1
      vvvvvvv
      v.v.v.v
      2.v.v.2
    `, `
      ...vvvv...  ...vvvv...
      ..vvvvvv..  ..vvvvvv..
      .vvvvvvvv.  ..vWvvWv..
      .vvWvvWvv.  ..vvvvvv..
      .vvvvvvvv.  v..vvvv..v
      ..vvvvvv..  vvvvvvvvvv
      vvvvvvvvvv  ...vvvv...
      v..v..v..v  .vvv..vvv.
      ..vv..vv..  vv......vv
      .vv....vv.  v........v
    `, `
      .....vvvvv..... .....vvvvv.....
      ....vvvvvvv.... ....vvvvvvv..vv
      ...vvvvvvvvv... ...vvvvvvvvv..v
      ...vvvvvvvvv... ...vWWvvvWWv..v
      ...vvWvvvWvv... ...vWvvvvWvv.vv
      ...vvWvvvWvv... ...vvvvvvvvv.vv
      vv.vvvvvvvvv.vv ....vvRRRvv..vv
      v...vvRRRvv...v vv..vvvvvvv.vv.
      vv..vvvvvvv..vv v..vvvvvvvvvvv.
      .vvvvvvvvvvvvv. vvvvvvvvvvvv...
      ....vvvvvvv.... .vvv.vv.vv.vv..
      ..vvv.v.v.vvv.. ....vvv.vv.vv..
      vvv..vv.vv..vvv ..vvvv..vv.vvvv
      v...vv...vv...v vvvv...vvv...vv
      ..vvv.....vvv.. v....vvvv......
    `],
  },
});
