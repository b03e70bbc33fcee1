import { BRIGHT, subject } from '../kit.js';

export const kite = subject({
  id: 'kite',
  title: 'Kite',
  setting: 'air',
  leastSide: 18,
  detailedFrom: 23,
  dealtFrom: 23,
  draw({ fill, cut, vary, oneOf }) {
    const spar = vary(4.5, 6);
    const tail = vary(-12, -8);
    fill('brown').curve(0.9, [0, 14, -1, 19.5, -5, 17, tail, 19]);
    fill('red').poly([tail - 1.2, 17, tail + 1.2, 21, tail - 1.2, 21, tail + 1.2, 17]);
    fill(oneOf(BRIGHT)).both().poly([0, -1, 6.4, spar, 0, 15.5]);
    cut('yellow').both().line(0.7, [0, 1.8, 0, 12]).line(0.7, [0, spar, 4, spar]);
  },
  detailed({ fill, at, oneOf }) {
    // Tail and bows
    const sag = oneOf([20.5, 21.5]);
    fill('brown').solid().line(1, `M 18 19 Q 18 ${sag + 1} 14 ${sag} L 0.5 ${sag}`);
    for (const x of [3.5, 10.5]) {
      at(x, sag).fill('red').solid().both().poly([0, 0, 1, -0.5, 2.8, -3.5, 0, -3.5])
      .poly([0, 0, 1, 0.5, 2.8, 3.5, 0, 3.5]);
    }
    // Four panels
    const kite = at(15, 7, { turns: oneOf([-0.03, -0.04]) });
    const span = oneOf([8.5, 9.5]);
    kite.pale('yellow').poly([0, -8, span, 0, 0, 13, -span, 0]);
    kite.fill(oneOf(['red', 'blue', 'purple'])).solid().poly([0, -8, span, 0, 0, 0]).poly([0, 13, -span, 0, 0, 0]);
  },
});
