import { BRIGHT, subject } from '../kit.js';

export const pram = subject({
  id: 'pram',
  title: 'Pram',
  setting: 'land',
  leastSide: 15,
  detailedFrom: 20,
  draw({ fill, cut, oneOf }) {
    const cloth = oneOf(['navy', 'pink', 'teal', 'purple']);
    fill('slate').solid().line(1, [0.5, 2.5, 2.5, 2.5, 3.5, 6]);
    fill(cloth).solid().poly('M 9 6 L 8 0 Q 15 0 15 6');
    fill(cloth).poly('M 3 6 L 15 6 Q 15 11 11 11 L 7 11 Q 3 11 3 6');
    fill('black').oval(5, 13, 2).oval(12, 13, 2).box(5, 10, 7, 12).box(10, 10, 12, 12);
    cut('silver').oval(5, 13, 1).oval(12, 13, 1);
  },
  detailed({ fill, pale, oneOf, vary }) {
    const [hood, basket] = oneOf([['navy', 'azure'], ['purple', 'pink'], ['teal', 'cream']]);
    const brim = vary(11, 13.4);
    const keel = vary(17, 18.4);
    // handle and springs
    fill('slate').solid().line(vary(1.2, 2), `M 6 12 L 3.6 ${vary(5, 7)} Q 3 4.6 0 5`);
    fill('slate').solid().line(2, [8.6, 19, 11, 16]).line(2, [20, 19, 17.6, 16]);
    // the hood and its ribs
    fill(hood).solid().poly(`M 15 11.4 L ${brim} 0.4 C 20 -0.6 25 4 25 11.4`);
    pale('white').line(1.1, [16.4, 8.6, 16.4, 2.6]).line(1.1, [18.6, 8.6, 21.4, 5.8]);
    // the basket and its panel
    fill(hood).solid().poly(`M 4.6 10.6 L 25 10.6 Q 24.4 ${keel} 18 ${keel} L 11 ${keel} Q 5 ${keel} 4.6 10.6`);
    pale(basket).poly(`M 6.6 12 L 23 12 Q 22 ${keel - 2} 18 ${keel - 2} L 11 ${keel - 2} Q 7.6 ${keel - 2} 6.6 12`);
    // wheels
    const hub = vary(1.2, 2.4);
    for (const x of [vary(7, 8.6), 20.4]) {
      fill('black').oval(x, 22, 3.6);
      pale('white').oval(x, 22, hub);
    }
  },
  sprites: {
    key: { c: ['navy', 'pink', 'teal'], h: 'black', k: 'slate', v: 'silver', w: 'white', x: BRIGHT },
    blocks: [`
      .....ccc..
      .....cccc.
      k....ccccc
      kk...ccccc
      .ccccccccc
      ..ccccccc.
      ...ccccc..
      .kkk...kkk
      .kWk...kWk
      .kkk...kkk
    `, `
      .......xxxx....
      .......xxxxxx..
      .......xxxxxxx.
      kkk....xxxxxxx.
      ..kk...xxxxxxxx
      ...k...xxxxxxxx
      ...xxxxxxxxxxxx
      ...xWWWWWWWWWWx
      ...xxWWWWWWWWxx
      ....xxxxxxxxxx.
      ......k....k...
      ....hhh...hhh..
      ...hhVhh.hhVhh.
      ...hhVhh.hhVhh.
      ....hhh...hhh..
    `],
  },
});
