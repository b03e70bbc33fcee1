import { BRIGHT, star, subject } from '../kit.js';

export const bauble = subject({
  id: 'bauble',
  title: 'Bauble',
  setting: 'plain',
  leastSide: 18,
  season: { from: '12-01', to: '12-26' },
  themes: ['christmas'],
  draw({ at, oneOf }) {
    const ball = at(0, 0);
    ball.fill('gold').solid().ring(1.1, 0, 1.4, 1.8).box(-2.4, 3, 2.4, 5.6);
    ball.fill(oneOf(['red', 'blue', 'purple'])).solid().oval(0, 13, 8);
    ball.cut('yellow').both().poly(star(0, 13.4, 5.6, 2.6, 5));
  },
  detailed({ fill, at, chance, oneOf }) {
    const [glass, trim] = oneOf([['red', 'gold'], ['azure', 'navy'], ['yellow', 'red']]);
    // a sprig of fir
    const sprig = fill('pine').solid().line(1.8, [0, 3, 14, 1]);
    for (const x of [1, 5]) sprig.line(1.3, [x + 3, 0, x, 3, x + 2, 6]);
    const ball = at(15, 17);
    ball.fill('gold').solid().ring(1.2, 0, -14, 2).box(-2.6, -12, 2.6, -8);
    ball.fill(glass).oval(0, 0, 9.5);
    if (chance(0.5)) {
      ball.cut(trim).both().poly(star(0, 0.4, 6.6, 2.9, 5));
    } else {
      ball.cut(trim).line(2, [-5.6, -4.2, 5.6, -4.2]).line(2, [-5.6, 4.2, 5.6, 4.2]);
      ball.cut(trim).both().oval(5, 0, 1.2).oval(0, 0, 1.2);
    }
  },
  sprites: {
    key: { d: 'gold', w: 'white', x: BRIGHT, y: 'yellow' },
    blocks: [`
      ......ddd......
      ......d.d......
      .....ddddd.....
      .....ddddd.....
      ....xxxxxxx....
      ...xxxxxxxxx...
      ..xxWWWWWWWxx..
      .xxxxxxxxxxxxx.
      .xxYxxxYxxxYxx.
      .xYYYxYYYxYYYx.
      .xxYxxxYxxxYxx.
      .xxxxxxxxxxxxx.
      ..xxWWWWWWWxx..
      ...xxxxxxxxx...
      .....xxxxx.....
    `],
  },
});
