import { spaced, subject } from '../kit.js';

export const birthdayCake = subject({
  id: 'birthday-cake',
  title: 'Birthday cake',
  setting: 'plain',
  leastSide: 13,
  detailedFrom: 20,
  draw({ fill, cut, texture, vary, count, oneOf }) {
    const top = vary(8, 10);
    fill(oneOf(['pink', 'brown', 'gold'])).box(-8, top, 8, 19);
    fill('silver').box(-10, 18.6, 10, 20);
    for (const x of spaced(count(2, 3), -5, 5)) {
      fill('blue').box(x - 0.6, top - 4, x + 0.6, top);
      fill('orange').oval(x, top - 6.6, 0.7, 1.3);
    }
    texture(oneOf(['zigzags', 'scales']), 'white').from(16).box(-8, top + 1, 8, top + 6);
    cut('red').line(0.8, [-6.3, 16.5, 6.3, 16.5]);
  },
  detailed({ fill, pale, at, oneOf }) {
    const sponge = oneOf(['brown', 'pink', 'tan']);
    fill('grey').solid().line(1.6, 'M 0 22.5 Q 12.5 27 25 22.5'); // plate
    fill(sponge).poly('M 2 12 L 23 12 L 23 22 Q 12.5 26 2 22');
    // icing that drips
    pale('cream').poly('M 2 12 C 3 8 22 8 23 12 L 23 16 Q 21 19.5 18.5 16 Q 16 22 13 16.5 Q 10 20 8 16.4 Q 4 21 2 16');
    for (const [x, top] of [[6.5, 6], [12.5, 5], [18.5, 6]]) {
      const candle = at(x, top);
      candle.fill('blue').solid().box(-1, 0.6, 1, 7);
      candle.fill('orange').solid().poly('M 0.8 -5.6 C -3 -2.5 -1.6 -0.4 0 -0.4 C 2 -0.4 2 -3 0.8 -5.6');
    }
  },
});
