import { subject } from '../kit.js';

export const pizzaSlice = subject({
  id: 'pizza-slice',
  title: 'Pizza slice',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  draw({ fill, cut, vary }) {
    fill('gold').poly([-9, 5, -4, 4, 4, 4, 9, 5, 0, 21]);
    fill('brown').curve(2.6, [-9, 2.6, 0, 0, 9, 2.6]);
    cut('red').oval(-3.4, 7.3, 1.8).oval(3, vary(7.3, 8), 1.8).oval(0, 13, 1.7);
  },
  detailed({ at, oneOf }) {
    const slice = at(12, 12, { turns: oneOf([0.07, 0.1]) });
    slice.fill('yellow').poly('M -11 -7 Q 0 -12 11 -7 L 0 15');
    slice.part('tan').line(4.4, 'M -10 -7.5 Q 0 -12.5 10 -7.5'); // crust
    slice.cut('red').oval(-3.6, -3.6, 2.2).oval(3.4, -2.6, 2.2).oval(-0.4, 3.6, 2.2);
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
