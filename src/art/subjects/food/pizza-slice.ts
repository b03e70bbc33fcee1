import { subject } from '../kit.js';

export const pizzaSlice = subject({
  id: 'pizza-slice',
  title: 'Pizza slice',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  draw({ fill, pale }) {
    pale('yellow', 'gold').poly('M 0.6 3 Q 7.5 0 14.4 3 L 7.5 16');
    fill('brown').solid().line(2, 'M 1 2.6 Q 7.5 -0.6 14 2.6');
    fill('red').solid().oval(5.4, 5, 1).oval(9.4, 5.6, 1).oval(7.2, 8.8, 1);
  },
  detailed({ at, oneOf }) {
    const slice = at(12, 12, { turns: oneOf([0.07, 0.1]) });
    slice.pale('yellow', 'gold').poly('M -11 -7 Q 0 -12 11 -7 L 0 15');
    slice.part('tan').solid().line(4.4, 'M -10 -7.5 Q 0 -12.5 10 -7.5'); // crust
    slice.cut('red').oval(-3.6, -3.6, 2.2).oval(3.4, -2.6, 2.2).oval(-0.4, 3.6, 2.2);
  },
  sprites: {
    key: { d: 'gold', q: 'cream', r: 'red', u: 'brown', y: 'yellow' },
    blocks: [`
      .uuuuuuu..
      uuuuuuuuu.
      uQQQQQQQu.
      ddddddddd.
      .dRdddRd..
      .ddddddd..
      ..ddRdd...
      ..ddddd...
      ...ddd....
      ....d.....
    `, `
      ...uuuuuuuuu... uuuuuu.........
      .uuuuuuuuuuuuu. uuuuuuuuu......
      uuuuuuuuuuuuuuu uuuuuuuuuuu....
      uuuYYYYYYYYYuuu dYYYYYuuuuuu...
      .dYYrrYYYYYYYd. dYrrrYYYuuuuu..
      .ddYrrYYYrrYdd. dYrrrYYYYYuuuu.
      ..dYYYYYYrrYd.. dYrrrYYrrYYuuu.
      ..ddYYYYYYYdd.. dYYYYYYrrYYYuuu
      ...dYYrrYYYd... dYYYYYYYYYYduuu
      ...ddYrrYYdd... dYYrrYYYYddd...
      ....dYYYYYd.... dYYrrYYddd.....
      ....ddYYYdd.... dYYYYddd.......
      .....dYYYd..... dYYddd.........
      .....ddddd..... dddd...........
      ......ddd...... dd.............
    `],
  },
});
