import { subject } from '../kit.js';

export const popcorn = subject({
  id: 'popcorn',
  title: 'Popcorn',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, pale, cut, vary, chance, oneOf }) {
    pale('cream', 'gold').oval(-5.6, 7, 2.8).oval(5.6, 7, 2.8).oval(-3, 3.6, 2.6).oval(2.4, vary(2.4, 4), 2.8)
      .box(-5, 4, 5, 10);
    if (chance(0.7)) fill('gold').solid().oval(-2.6, 5, 0.8).oval(2.4, oneOf([3.6, 5]), 0.8).oval(0, 7, 0.8);
    fill('red').solid().both().poly([0, 9, 7.4, 9, 5.6, 21, 0, 21]);
    cut('white').both().box(0, 10.6, 0.9, 19.6).box(2.8, 10.6, 4.4, 19.6);
  },
  sprites: {
    key: { d: 'gold', q: 'cream', r: 'red', w: 'white' },
    blocks: [`
      .....ddd.......
      ..ddddQdddd....
      ..dQQQQQQQddd..
      dddQQdQQdQQQd..
      dQQQQQQQQQQQdd.
      ddQdQQQdQQdQQd.
      .rrrrrrrrrrrrr.
      .rrWWrrWrrWWrr.
      .rrWWrrWrrWWrr.
      .rrWWrrWrrWWrr.
      ..rrWrrWrrWrr..
      ..rrWrrWrrWrr..
      ..rrWrrWrrWrr..
      ..rrWrrWrrWrr..
      ..rrrrrrrrrrr..
    `],
  },
});
