import { subject } from '../kit.js';

export const gingerbreadMan = subject({
  id: 'gingerbread-man',
  title: 'Gingerbread man',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  season: { from: '12-01', to: '12-26' },
  themes: ['christmas', 'food'],
  draw({ fill, cut, vary, oneOf }) {
    const dough = oneOf(['tan', 'brown']);
    fill(dough).both().oval(0, 3.6, 4.8, 4.4).box(0, 7, 3.8, 16).line(4, [0, 10.4, 7.4, vary(9, 10.6)])
      .line(4.4, [1.8, 15, 4.8, 20]);
    cut('white').both().box(1.2, 2, 2.5, 3.3).line(1, [0, 5.8, 1.2, 5.6]);
    cut('red').oval(0, 10.4, 0.9).oval(0, 13.6, 0.9);
  },
  detailed({ fill, at, oneOf }) {
    const hand = oneOf([8, 9.5]);
    const dough = fill(oneOf(['tan', 'sand'])).oval(12.5, 6, 6.6, 6).box(8, 11, 17, 20);
    dough.line(5, [9, 13.4, 2.5, 15]).line(5, [16, 13.6, 22.6, hand]); // arms
    dough.line(5.4, [10, 18, 6.6, 23.4]).line(5.4, [15, 18, oneOf([18.4, 20]), 23.2]); // legs
    const front = at(12.5, 0);
    front.cut('black').both().box(1.4, 3.4, 3, 5.4).line(1, 'M 0 8.4 L 1.6 8.4 L 2.8 7.2');
    front.cut('red').both().poly([0, 12.4, 3, 11, 3, 14, 0, 12.9]); // bow tie
    front.cut('green').oval(0, 16.4, 1);
  },
  sprites: {
    key: { d: ['tan', 'brown'], w: 'white', r: 'red' },
    blocks: [`
      ..ddddd..
      ..dWdWd..
      ..ddddd..
      1..ddd..1
      ddddddddd
      ddddRdddd
      ..ddddd..
      ..ddRdd..
      .ddd.ddd.
      .ddd.ddd.
    `],
  },
});
