import { arc, BRIGHT, subject } from '../kit.js';

export const lollipop = subject({
  id: 'lollipop',
  title: 'Lollipop',
  setting: 'plain',
  leastSide: 16,
  draw({ fill, cut, oneOf }) {
    fill('tan').box(-0.8, 12, 0.8, 22);
    fill(oneOf(['red', 'pink', 'purple'])).oval(0, 7, 7.4);
    cut('white').line(1.1, [...arc(0.6, 7, 1.5, 1.5, 0.25, 0.75), ...arc(2, 7, 2.9, 2.9, 0.75, 1.25), ...arc(0.2, 7,
      4.7, 4.7, 0.25, 0.92)]);
  },
  sprites: {
    key: { t: 'tan', w: 'white', x: BRIGHT },
    blocks: [`
      ..xxxxx..
      .xxWWWxx.
      .xWxxxWx.
      .xWxWWxx.
      .xxWxxxx.
      ..xxxxx..
      ...1t1...
      ....t....
      ....t....
      ....t....
    `],
  },
});
