import { subject } from '../kit.js';

export const candle = subject({
  id: 'candle',
  title: 'Candle',
  setting: 'table',
  leastSide: 10,
  detailedFrom: 20,
  dealtFrom: 13,
  draw({ fill, cut, oneOf }) {
    fill('gold').solid().poly([0, 13, 14, 13, 11.6, 15, 2.4, 15]).ring(1, 12.5, 11, 2);
    fill(oneOf(['red', 'purple', 'teal'])).box(4, 7, 9, 13);
    fill('black').box(6, 5, 7, 7);
    fill('orange').solid().poly('M 6.8 -0.4 C 10.4 4 8.6 6 6.5 6 C 4.4 6 2.6 4 6.8 -0.4');
    cut('yellow').box(6, 3, 7, 5);
  },
  detailed({ fill, pale, oneOf, vary }) {
    const top = vary(10, 12);
    const loop = vary(9.8, 10.8);
    const lean = oneOf([-1.5, 1.5]);
    // handle and dish
    fill('gold').solid().ring(vary(1.2, 2), loop, vary(17, 18), 2.8);
    fill('gold').solid().both().line(vary(1.2, 2), 'M 0 23.4 Q 7 23.4 9.6 20')
      .poly([0, 21, 4.5, 21, 2, 23, 4, 26, 0, 26]);
    // the candle, with wax running down it
    pale('cream').both().box(0, top, 4.5, 21.4);
    const wax = oneOf(['red', 'purple', 'teal']);
    fill(wax).solid().box(-4.5, top, 4.5, top + 2.4).line(2, [-1, top + 1, -1, top + 5.6])
      .line(2, [3.4, top + 1, 3.4, top + 3.4]);
    // flame and wick
    pale('yellow', 'orange')
      .poly(`M ${lean} -1 C 1 2 4.2 3.6 3.6 6.2 C 2.6 9.6 -2.6 9.6 -3.6 6.2 C -4 3 -1 2 ${lean} -1`);
    fill('black').line(1.1, [0, 6, 0, top]);
  },
  sprites: {
    key: { d: 'gold', k: 'black', o: 'orange', r: 'red', w: 'white', y: 'yellow' },
    blocks: [`
      ....o.....
      ...oo.....
      ...ooo....
      ....k.....
      ...rrr....
      ...rrr.ddd
      ...rrr.d.d
      ...rrr.ddd
      ddddddddd.
      .ddddddd..
    `, `
      ......o........  .......o.......
      .....oo........  ......oo.......
      .....ooo.......  .....oooo......
      ....ooYoo......  .....oYoo......
      ....ooYoo......  .....oYYo......
      .....ooo.......  ......oo.......
      ......k........  ......k........
      ....rrrrr......  ....rrrrr......
      ....rWWWr......  ....rrrWr......
      ....rWWWr...ddd  ....rrrWr..ddd.
      ....rWWWr..dd.d  ....rrrrr.dd.dd
      ....rWWWr..d..d  ....rrrrr.d...d
      dd..rWWWr..dddd  dd..rrrrr.dd.dd
      .ddddddddddddd.  .ddddddddddddd.
      ...ddddddddd...  ...ddddddd.....
    `],
  },
});
