import { subject } from '../kit.js';

export const popcorn = subject({
  id: 'popcorn',
  title: 'Popcorn',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, pale, cut }) {
    pale('cream', 'gold').oval(-5, 6.6, 3.2).oval(5, 6.6, 3.2).box(-5, 6, 5, 10);
    pale('cream', 'gold').oval(-2.2, 3.4, 3).oval(2.6, 2.8, 3).oval(0, 6.4, 2.8);
    fill('red').solid().both().poly([0, 9, 7.4, 9, 5.6, 21, 0, 21]);
    cut('white').both().box(0, 10.6, 0.9, 19.6).line(1.6, [4, 11.4, 3.4, 19]);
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
