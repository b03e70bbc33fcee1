import { subject } from '../kit.js';

export const bowling = subject({
  id: 'bowling',
  title: 'Bowling',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 23,
  draw({ fill, cut, at, oneOf }) {
    const pin = at(3.5, 0);
    pin.pale('white', 'slate').both().poly('M 0 0 C 3.4 0 2.6 3 1.5 5 C 2 7 5.2 9 2.5 15 L 0 15');
    pin.fill('red').solid().both().box(0, 4, 1.5, 6);
    fill(oneOf(['navy', 'purple'])).solid().oval(11, 11, 4);
    cut('white').box(10, 9, 11, 10).box(12, 9, 13, 10).box(11, 11, 12, 12);
  },
  detailed({ at, oneOf }) {
    // A pin that stands, and one that topples behind the ball
    for (const pin of [at(17, 0.5, { turns: oneOf([0.03, 0.05]), scale: 0.85 }).at(2, 0), at(5, 0)]) {
      pin.pale('white', 'slate').both().poly('M 0 0 C 4.6 0 3.4 4 2.2 7 C 2 10 7.4 14 3 24 L 0 24');
      pin.fill('red').solid().box(-2.2, 6, 2.2, 8.4);
    }
    const ball = at(oneOf([17, 18]), 18);
    ball.part(oneOf(['navy', 'purple'])).solid().oval(0, 0, 7);
    ball.cut('white').oval(0, -4, 1).oval(3, -3, 1).oval(0, 0, 1);
  },
  sprites: {
    key: { e: 'grey', n: 'navy', r: 'red', w: 'white' },
    blocks: [`
      ..eee..........
      .eeWee.........
      .eWWWe.........
      .eeWee.........
      ..rrr..........
      ..rrr..........
      .eeWee.........
      .eWWWe...nnnn..
      eeWWWee.nnnnnn.
      eWWWWWennnWnWnn
      eWWWWWennnnnnnn
      eWWWWWennnnWnnn
      eeWWWeennnnnnnn
      .eWWWe..nnnnnn.
      .eeeee...nnnn..
    `],
  },
});
