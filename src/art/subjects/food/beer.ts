import { subject } from '../kit.js';

export const beer = subject({
  id: 'beer',
  title: 'Mug of beer',
  setting: 'plain',
  leastSide: 14,
  detailedFrom: 20,
  draw({ fill, pale, cut }) {
    fill('grey').solid().line(1.2, [10, 6.5, 14, 6.5, 14, 12, 10, 12]);
    fill('gold').solid().box(1, 4, 11, 15);
    for (const x of [3.5, 6, 8.5]) cut('yellow').box(x - 0.5, 7, x + 0.5, 13);
    pale('white', 'tan').oval(2.6, 3.2, 2.6, 2.4).oval(6, 2.4, 3, 2.4).oval(9.4, 3.2, 2.4).box(2, 3, 10, 5.6);
  },
  detailed({ fill, pale, cut, chance, oneOf }) {
    fill('grey').solid().line(2.2, 'M 17 10.5 C 26 8 26 22 17 20.5'); // handle
    fill('gold').poly('M 2 7 L 18 7 L 18.5 23 Q 10 27 1.5 23');
    for (const x of [6, 10, 14]) cut('brown').box(x - 0.8, 13, x + 0.8, 21.6);
    const froth = pale('white', 'tan').oval(3.6, 6, 3.6).oval(oneOf([8, 9.6, 11]), 4, 4.4, 4).oval(15.6, 6, 3.8);
    froth.box(4, 5, 16, 9.6);
    if (chance(0.5)) froth.line(4, [1.6, 7, 1.6, oneOf([11, 14])]);
    if (chance(0.6)) fill('tan').solid().line(1.6, 'M 4.6 6 Q 7 7 8 5'); // a fold in the froth
  },
  sprites: {
    key: { d: 'gold', h: 'sand', w: 'white', y: 'yellow' },
    blocks: [`
      .hhhhh....
      hhWWWhh...
      hWWWWWh...
      dddddddddd
      ddYdYdd..d
      ddYdYdd..d
      ddYdYdd..d
      ddYdYddddd
      ddddddd...
      ddddddd...
    `, `
      ....hhhh....... ...hhhhh.......
      .hhhhWWhhhh.... .hhhWWWhhhh....
      hhWWWWWWWWhh... hhWWWWWWWWhh...
      hWWWWWWWWWWh... hWWWWWWWWWWh...
      hhWWhhhWWhhh... hWWhhhhhhhhh...
      .hhhhdhhhhdddd. hWWhYYYYYYdddd.
      .dddddddddddddd hhhhYYYYYYd..dd
      .ddYddYdYdd..dd .dYYYdYYdYd...d
      .ddYddYdYdd..dd .dYdYdYYdYd...d
      .ddYddYdYdd..dd .dYdYdYYdYd...d
      .ddYddYdYdd..dd .dYdYdYYdYd..dd
      .ddYddYdYdddddd .dYdYdYYdYdddd.
      .ddYddYdYddddd. .dYYYYYYYYd....
      .dddddddddd.... .dddddddddd....
      .dddddddddd.... ..dddddddd.....
    `],
  },
});
