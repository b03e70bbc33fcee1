import { subject } from '../kit.js';

export const pizzaSlice = subject({
  id: 'pizza-slice',
  title: 'Pizza slice',
  setting: 'plain',
  leastSide: 15,
  draw({ fill, cut, vary }) {
    fill('gold').poly([-9, 5, -4, 4, 4, 4, 9, 5, 0, 21]);
    fill('brown').curve(2.6, [-9, 2.6, 0, 0, 9, 2.6]);
    cut('red').oval(-3.4, 7.3, 1.8).oval(3, vary(7.3, 8), 1.8).oval(0, 13, 1.7);
  },
  sprites: {
    key: { d: 'gold', q: 'cream', r: 'red', u: 'brown' },
    blocks: [`
      1uuuuuuuu1
      uuuuuuuuuu
      .QQQQQQQQ.
      .dddddddd.
      .dRRddddd.
      ..dRddRd..
      ..dddddd..
      ...dRdd...
      ...dddd...
      ....dd....
    `],
  },
});
