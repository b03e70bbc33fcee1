import { BRIGHT, subject } from '../kit.js';

export const runner = subject({
  id: 'runner',
  title: 'Runner',
  setting: 'plain',
  leastSide: 16,
  dealtFrom: 13,
  draw({ fill, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill('skin').solid().oval(11, 2, 2).line(1.7, [9, 6, 11.4, 8, 14, oneOf([5.6, 7])])
      .line(1.7, [8, 5, 4.6, 4.6, 3, 7]);
    fill('navy').solid().line(2, [6.4, 9.4, 10, 11, 9, 14]).line(2, [6.4, 9.4, 4.6, 12, 1, oneOf([11, 13])]);
    fill(oneOf(BRIGHT)).solid().line(3, [8.6, 5.6, 6.6, 9]);
  },
  sprites: {
    key: { j: 'skin', n: 'navy', r: 'red' },
    blocks: [`
      ......jj..
      ......jj..
      ..rrrr....
      .1r.rrr.jj
      .j..rrrrj.
      ...rrr....
      ...nnnnn..
      nnnn...n..
      n2....nn..
      ......n...
    `],
  },
});
