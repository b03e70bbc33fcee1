import { subject } from '../kit.js';

export const bonsai = subject({
  id: 'bonsai',
  title: 'Bonsai',
  setting: 'table',
  leastSide: 17,
  draw({ fill, cut, vary, oneOf }) {
    const leaves = oneOf(['pine', 'green', 'pink']);
    fill('brown').curve(3.4, [0, 17, -3.6, 13, 2.4, 9.6, 0, 4], 1.6).line(1.2, [0, 11, 6, 9])
      .line(1.2, [0, 8.6, -6, 7]);
    fill(leaves).oval(0, 2.2, 3, 2.6).oval(0, 3.4, vary(5, 6), 1.8);
    fill(leaves).oval(7, 7.6, 2.2, 2).oval(7, 9, 3.8, 1.4).oval(-7, 6.8, 2.2, 2).oval(-7, 8.2, 3.8, 1.4);
    fill(oneOf(['navy', 'brick'])).box(-7.4, 15.6, 7.4, 16.8).poly([-6.4, 16, 6.4, 16, 5, 20.5, -5, 20.5]);
    cut('sand').box(-4, 17.2, 4, 18.2);
  },
  detailedFrom: 20,
  detailed({ fill, at, frame, oneOf }) {
    frame(0, 0, 25, 25);
    const leaves = oneOf(['pine', 'green', 'pink']);
    // The twisted trunk and its boughs
    fill('brown').solid().line(4, 'M 13 20 C 6 16 17 13 12 6', 1.8).line(1.3, 'M 12 14 Q 17 15 20 12')
      .line(1.3, 'M 12 12 Q 8 13 5 10');
    for (const [x, y, scale] of [[13, 6, 1.15], [oneOf([4.5, 5]), 11, 0.85], [20.5, oneOf([12, 13]), 0.8]]) {
      at(x, y, { scale }).fill(leaves).both().poly('M 0 0 L 5 0 C 6.6 -1 5.6 -3.8 3 -3.6 Q 2 -5.6 0 -5.4');
    }
    // The tray, on its feet
    const tray = oneOf(['navy', 'brick']);
    at(12.5, 0).fill(tray).both().poly([0, 20, 9.5, 20, 7.5, 24, 0, 24]).box(4.5, 23, 6.5, 25);
  },
});
