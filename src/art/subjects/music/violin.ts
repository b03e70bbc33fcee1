import { subject } from '../kit.js';

export const violin = subject({
  id: 'violin',
  title: 'Violin',
  setting: 'plain',
  leastSide: 19,
  draw({ fill, at, oneOf }) {
    const violin = at(7.5, 0);
    violin.fill(oneOf(['brick', 'orange'])).solid().both()
      .poly('M 0 6 C 4.6 6 5.4 8 5 11 Q 2.6 12.4 5.6 14 C 7 18 4 20 0 20');
    violin.fill('black').both().box(0, 0, 1, 7).box(0, 1, 2.5, 2).box(0, 3, 2.5, 4);
    violin.cut('black').both().box(0, 8, 0.5, 15).box(2, 14, 3, 17);
    fill('brown').solid().box(16, 0, 17, 20).box(16, 1, 19, 2).box(18, 1, 19, 17).box(16, 16, 19, 18);
  },
});
