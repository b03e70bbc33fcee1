import { arc, BRIGHT, subject } from '../kit.js';

export const questionMark = subject({
  id: 'question-mark',
  title: 'Question mark',
  setting: 'plain',
  leastSide: 10,
  weight: 0.5,
  oneWay: true,
  draw({ fill, vary, oneOf }) {
    fill(oneOf(BRIGHT)).line(vary(2.8, 3.6), [...arc(0, 5.5, 5.2, 4.4, -0.25, 0.36), 0, 11, 0, 13]);
    fill('navy').oval(0, 18.6, 2);
  },
  sprites: {
    key: { n: 'navy', x: BRIGHT },
    blocks: [`
      1xxx.
      ...x.
      ..xx.
      .....
      ..n..
    `, `
      .xxxxx.
      xx...xx
      1....xx
      ...xxx.
      ...x...
      .......
      ...n...
    `, `
      ..xxxxxx..
      .xxxxxxxx.
      .xx....xx.
      .11....xx.
      .....xxxx.
      ....xxx2..
      ....xx....
      ..........
      ....nn....
      ....nn....
    `],
  },
});
