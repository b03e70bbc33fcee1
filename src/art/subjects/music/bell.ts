import { subject } from '../kit.js';

export const bell = subject({
  id: 'bell',
  title: 'Bell',
  setting: 'plain',
  leastSide: 13,
  style: 'ornament',
  themes: ['christmas'],
  detailedFrom: 22,
  draw({ at, oneOf }) {
    const bell = at(7.5, 0);
    bell.fill('red').solid().both().box(0, 0, 1.5, 3);
    bell.fill('brown').solid().oval(oneOf([-2, 0, 2]), 13.5, 1.5);
    bell.fill(oneOf(['gold', 'tan'])).both().poly('M 0 2 C 6.4 2 3 8.6 7.5 11.4 L 7.5 13 L 0 13');
    bell.cut('red').both().box(0, 10, 4.5, 11);
  },
  detailed({ at, oneOf }) {
    const bell = at(12.5, 4, { turns: oneOf([-0.04, -0.025, 0.03]) });
    // Clapper, body and band
    bell.fill('brown').solid().oval(oneOf([-2, 2]), 18.6, 2.6);
    bell.fill(oneOf(['gold', 'yellow'])).both().poly('M 0 1 C 9 1 5 11 10.6 15 Q 11.4 18 0 18');
    bell.cut('red').line(1, 'M -7.5 13 Q 0 15.5 7.5 13');
    // A bow
    bell.part('red').solid().both().poly('M 0 0 Q 7 -7 8 -1 Q 8 4 0 1');
    bell.cut('brick').both().line(1, [3.4, -0.4, 5.6, -1]);
  },
  sprites: {
    key: { d: 'gold', r: 'red', u: 'brown', w: 'white', y: 'yellow' },
    blocks: [`
      ....rr.... ....dd.... ....dd....
      ...dddd... ...dddd... ...dddd...
      ..dddddd.. ..ddYYdd.. ...dYYd...
      ..dWdddd.. ..dYYYYd.. ..ddYYdd..
      ..dWdddd.. ..dYYYYd.. ..dYYYYd..
      ..dddddd.. ..dYYYYd.. ..dYYYYd..
      .dddddddd. .ddYYYYdd. .ddYYYYdd.
      dddddddddd ddYYYYYYdd ddYYYYYYdd
      ....uu.... dddddddddd dddddddddd
      ....uu.... ....uu.... ....uu....
    `, `
      ......rrr...... ......rrr......
      ......r.r...... ......r.r......
      .....ddddd..... .....ddddd.....
      ....ddddddd.... ....ddYYYdd....
      ...ddWWddddd... ...ddYYYYddd...
      ...ddWdddddd... ...dYYYYYYdd...
      ...ddWdddddd... ...dYYYYYYdd...
      ...ddWdddddd... ...dYYYYYYdd...
      ..ddddddddddd.. ..ddYYYYYYddd..
      ..ddddddddddd.. ..dYYYYYYYYdd..
      .ddWWWWWWWWWdd. .ddddddddddddd.
      ddddddddddddddd ddYYYYYYYYYYYdd
      ddddddddddddddd .ddddddddddddd.
      ......uuu...... ........uuu....
      ......uuu...... ........uuu....
    `],
  },
});
