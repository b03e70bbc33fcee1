import { subject } from '../kit.js';

export const octopus = subject({
  id: 'octopus',
  title: 'Octopus',
  setting: 'underwater',
  leastSide: 14,
  detailedFrom: 20,
  draw({ fill, eye, cut, texture, vary, oneOf }) {
    const skin = oneOf(['purple', 'red', 'pink', 'orange']);
    fill(skin).both().oval(0, 5.8, vary(5, 6.2), 5.8).box(0, 9, 4.5, 12.5);
    for (const side of [-1, 1]) {
      fill(skin).curve(1.6, [side * 4, 11, side * 7.5, 13.5, side * 10, 12, side * 9.5, vary(7, 10)]);
      fill(skin).curve(1.6, [side * 3.4, 12, side * 4.8, 16.5, side * 8, 18, side * 9.5, vary(15.5, 18)]);
      fill(skin).curve(1.6, [side * 1.4, 12, side * 1.4, 17, side * vary(2, 4), 20]);
    }
    eye(2.3, 6.8, 1.05).both();
    cut('cream').from(22).both().line(0.6, [0, 10.3, 1.4, 9.8]);
    texture('dots', 'blush').from(26).oval(0, 2.6, 4, 2);
  },
  detailed({ fill, cut, eye, chance, oneOf }) {
    const skin = oneOf(['purple', 'red', 'pink', 'orange']);
    const isWaving = chance(0.5);
    const arms = fill(oneOf(['purple', 'brick'])).solid();
    arms.line(2.6, isWaving ? 'M 5 14 C 12 16 12 9 10.5 6 Q 10 3 12 3' : 'M 5 14 C 11 17 13 11 11 8.5', 1.6);
    arms.line(2.6, 'M -5 14 C -9 17 -13 16 -11.5 12', 1.6);
    arms.line(2.6, 'M 4 16 C 6 21 11 23 12 18.5', 1.6).line(2.6, 'M -4 16 C -6 21 -9 23 -12 21', 1.6);
    arms.line(2.6, 'M 1.5 16 C 1.5 22 3 25 7 24.3', 1.6).line(2.6, 'M -1.5 16 C -1.5 21 -2 25 -5.5 24.3', 1.6);
    fill(skin).both().poly('M 0 0 C 9 0 9 9 6 13 Q 7 17 0 17');
    eye(2.8, 8, 1.1, 1.5).both();
    cut('black').both().line(1, 'M 0 13.3 Q 1.5 13.3 2.4 12');
  },
  sprites: {
    key: { v: 'purple', w: 'white' },
    blocks: [`
      ..vvv..
      .vvvvv.
      .vWvWv.
      1vvvvv1
      vvvvvvv
      v.v.v.v
      2.v.v.2
    `, `
      ...vvvv...
      ..vvvvvv..
      ..vvvvvv..
      ..vWvvWv..
      1.vvvvvv.1
      v..vvvv..v
      vvvvvvvvvv
      ..v.vv.v..
      2.v.vv.v.2
      vvv.vv.vvv
    `],
  },
});
