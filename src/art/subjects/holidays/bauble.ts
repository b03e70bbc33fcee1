import { BRIGHT, star, subject } from '../kit.js';

export const bauble = subject({
  id: 'bauble',
  title: 'Bauble',
  setting: 'plain',
  leastSide: 18,
  detailedFrom: 20,
  season: { from: '12-01', to: '12-26' },
  themes: ['christmas'],
  draw({ fill, cut, erase, texture, vary, oneOf }) {
    fill('gold').oval(0, 1.6, 2).box(-2.2, 3, 2.2, 5.6);
    erase().oval(0, 1.6, 0.7);
    fill(oneOf(BRIGHT)).oval(0, 13, 8);
    cut('white').line(0.8, [-5.6, 10, 5.6, 10]).line(0.8, [-5.6, 16, 5.6, 16]);
    texture(oneOf(['dots', 'zigzags', 'checks']), 'yellow').box(-8, vary(5, 11), 8, 20);
  },
  detailed({ cut, at, chance, oneOf }) {
    const [glass, trim] = oneOf([['red', 'gold'], ['azure', 'navy'], ['yellow', 'red']]);
    const ball = at(11, 16, { turns: oneOf([0.07, 0.1]) });
    ball.fill('gold').solid().ring(1.2, 0, -14, 2.2).box(-2.8, -12, 2.8, -8);
    ball.fill(glass).oval(0, 0, 9.6);
    if (chance(0.5)) {
      cut(trim).poly(star(11, 16.4, 6.6, 2.9, 5));
    } else {
      ball.cut(trim).line(1.8, 'M -9 -5.5 Q 0 -2.5 9 -5.5').line(1.8, 'M -9 3 Q 0 7 9 3');
      ball.cut(trim).oval(-5, -0.2, 1.1).oval(0, 0.5, 1.1).oval(5, -0.2, 1.1);
    }
  },
});
