import { subject } from '../kit.js';

export const domedPalace = subject({
  id: 'domed-palace',
  title: 'Domed palace',
  setting: 'land',
  leastSide: 18,
  draw({ at, frame, oneOf }) {
    frame(0, 0, 21, 21);
    const palace = at(10.5, 0);
    palace.fill(oneOf(['gold', 'teal', 'blue'])).both().poly('M 0 0 C 1 4 9 5 3.5 11 L 0 11');
    palace.fill(oneOf(['sand', 'pink'])).solid().both().box(0, 12, 6.5, 21).box(0, 11, 3.5, 12).box(8.5, 5, 9.5, 21)
      .box(7.5, 7, 10.5, 9).box(0, 20, 10.5, 21);
    palace.cut('navy').both().box(3.5, 15, 5.5, 18).poly([0, 13, 1.6, 15, 1.6, 20, 0, 20]);
  },
});
