import { subject } from '../kit.js';

export const beer = subject({
  id: 'beer',
  title: 'Mug of beer',
  setting: 'plain',
  leastSide: 14,
  detailedFrom: 20,
  draw({ fill, cut }) {
    fill('gold').box(1, 6, 14, 20).line(2, [14, 8.5, 18.5, 9, 18.5, 15.5, 14, 17]);
    fill('sand').oval(2.6, 4, 2.8).oval(7, 3, 3.4, 3).oval(12, 3.8, 3);
    cut('white').oval(3, 4, 1.6).oval(7, 3.2, 2.2, 1.8).oval(11.8, 4, 1.7).box(3, 4, 12, 6).line(1.6, [4, 5, 4, 7]);
    cut('yellow').box(3.5, 10, 5, 17.5).box(6.8, 9, 8.3, 17.5).box(10, 9, 11.5, 17.5);
  },
  detailed({ fill, pale, cut }) {
    fill('grey').solid().line(2.2, 'M 17 10.5 C 26 8 26 22 17 20.5'); // handle
    fill('gold').poly('M 2 7 L 18 7 L 18.5 23 Q 10 27 1.5 23');
    cut('brown').line(1.6, [6, 14.5, 6, 21]).line(1.6, [10, 12, 10, 21.6]).line(1.6, [14, 12, 14, 21]);
    // froth
    pale('white', 'tan').oval(3.6, 5.6, 3.6).oval(9.6, 4, 4.4, 4).oval(15.6, 5.6, 3.8).box(4, 5, 16, 9.4).line(4, [4.6, 7, 4.6, 11]);
  },
  sprites: {
    key: { d: 'gold', h: 'sand', w: 'white', y: 'yellow' },
    blocks: [`
      .hh1hh....
      hWWhWWh...
      hWWWWWh...
      dddddddddd
      ddYdYdd..d
      ddYdYdd..d
      ddYdYdd..d
      ddYdYdddd2
      ddddddd...
      ddddddd...
    `],
  },
});
