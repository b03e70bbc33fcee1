import { BRIGHT, subject } from '../kit.js';

export const bicycle = subject({
  id: 'bicycle',
  title: 'Bicycle',
  setting: 'road',
  leastSide: 20,
  dealtFrom: 25,
  draw({ fill, vary, oneOf }) {
    const bar = vary(6, 7.5);
    fill('black').ring(1, 4.4, 15.5, 4.1).ring(1, 17.6, 15.5, 4.1).line(1.1, [5.5, 7.3, 9, 7.3])
      .line(1, [15, bar, 13, bar]);
    fill(oneOf(BRIGHT)).line(1, [4.4, 15.5, 8, 10, 15.6, 10, 11, 15.5, 4.4, 15.5]).line(1, [7.3, 7.5, 11, 15.5])
      .line(1, [15, bar, 17.6, 15.5]);
  },
  detailed({ fill, vary, chance, oneOf }) {
    const paint = oneOf(BRIGHT);
    const bar = vary(3.5, 5.5);
    const tyre = oneOf([1.4, 2]);
    fill('black').ring(tyre, 5.5, 17.5, 4.6).ring(tyre, 20.5, 17.5, 4.6);
    // frame and fork
    fill(paint).solid().line(1.1, [5.5, 17.5, 9, 10, 18, 10, 13, 17.5, 5.5, 17.5]).line(1.1, [8, 7, 9, 10])
      .line(1.1, [17, bar, 18, 10, 20.5, 17.5]);
    // saddle and handlebar
    fill('black').poly('M 4.5 5 L 11 5.5 L 11 6.6 L 8 7.6 L 4.5 7.6').line(tyre, [14, bar, 17, bar]);
    if (chance(0.7)) fill('tan').solid().poly([19, 5.5, 25, 5.5, 24, 10, 20, 10]);
  },
});
