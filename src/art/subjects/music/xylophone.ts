import { subject } from '../kit.js';

export const xylophone = subject({
  id: 'xylophone',
  title: 'Xylophone',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, cut }) {
    fill('brown').solid().box(0, 5, 19, 6).box(0, 9, 19, 10);
    for (const [bar, paint] of (['red', 'orange', 'green', 'blue', 'purple'] as const).entries()) {
      fill(paint).solid().box(bar * 4, bar, bar * 4 + 3, 15 - bar);
      cut('white').box(bar * 4 + 1, bar + 1, bar * 4 + 2, bar + 2).box(bar * 4 + 1, 13 - bar, bar * 4 + 2, 14 - bar);
    }
    fill('tan').solid().line(1, [4, 17.5, 16, 17.5]).oval(17, 17, 2);
  },
});
