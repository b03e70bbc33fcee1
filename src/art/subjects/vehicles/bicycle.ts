import { BRIGHT, subject } from '../kit.js';

export const bicycle = subject({
  id: 'bicycle',
  title: 'Bicycle',
  setting: 'road',
  leastSide: 20,
  draw({ fill, vary, oneOf }) {
    const bar = vary(6, 7.5);
    fill('black').ring(1, 4.4, 15.5, 4.1).ring(1, 17.6, 15.5, 4.1).line(1.1, [5.5, 7.3, 9, 7.3])
      .line(1, [15, bar, 13, bar]);
    fill(oneOf(BRIGHT)).line(1, [4.4, 15.5, 8, 10, 15.6, 10, 11, 15.5, 4.4, 15.5]).line(1, [7.3, 7.5, 11, 15.5])
      .line(1, [15, bar, 17.6, 15.5]);
  },
  detailedFrom: 20,
  detailed({ fill, vary, chance, oneOf }) {
    const paint = oneOf(BRIGHT);
    const bar = vary(4, 5);
    fill('black').ring(1.4, 5.5, 17.5, 4.8).ring(1.4, 20.5, 17.5, 4.8);
    // frame and fork
    fill(paint).solid().line(1.1, [5.5, 17.5, 9, 10.5, 18, 10.5, 13, 17.5, 5.5, 17.5]).line(1.1, [8, 7, 13, 17.5])
      .line(1.1, [17, bar, 18, 10.5, 20.5, 17.5]);
    // saddle, handlebar and pedal
    fill('black').poly('M 5 6 L 11 6 L 11 7 L 8 8.4 L 5 8').line(1.1, [14, bar, 17, bar]).oval(13, 17.5, 1.5);
    if (chance(0.7)) fill('tan').poly([18.5, 5.5, 25, 5.5, 24, 10.5, 19.5, 10.5]);
  },
});
