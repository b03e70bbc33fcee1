import { BRIGHT, subject } from '../kit.js';
import { cloud } from './parts.js';

export const hotAirBalloon = subject({
  id: 'hot-air-balloon',
  title: 'Hot-air balloon',
  setting: 'air',
  leastSide: 14,
  dealtFrom: 13,
  draw({ at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const balloon = at(7.5, 0);
    balloon.fill(oneOf(BRIGHT)).solid().both().oval(0, 4.5, 5.5, 4.5).poly([0, 6, 5, 6, 2.5, 10, 0, 10]);
    balloon.cut('yellow').both().poly('M 1.5 1 Q 5.4 4 1.5 9 Q 1.8 4 1.5 1');
    balloon.fill('brown').solid().both().box(1.5, 10, 2.5, 13).box(0, 12, 2.5, 14).box(0, 12, 1.5, 15);
  },
  detailedFrom: 20,
  detailed({ at, vary, chance, oneOf }) {
    const paint = oneOf(BRIGHT);
    const gore = vary(6.5, 8.5);
    cloud(at(vary(20, 23), vary(18, 24), { flip: chance(0.5) }));
    const balloon = at(9.5, 0);
    balloon.pale('yellow').both().poly('M 0 0 C 11 0 12.5 10 3.5 17 L 0 17');
    // gores or a zigzag band
    if (chance(0.8)) balloon.fill(paint).solid().both().poly(`M 0.5 0.5 C ${gore} 2 ${gore - 1} 10 2.5 17
      L 1 17 C 3 10 3 4 0.5 0.5`);
    else balloon.fill(paint).solid().both().poly([0, 4, 3, 7, 6, 4, 9, 7, 8, 11, 6, 8.6, 3, 11.6, 0, 8.6]);
    // ropes and basket
    balloon.fill('brown').solid().both().box(0, 16, 3.5, 17.6).line(1.1, [3, 17, 2, 21]);
    balloon.fill('tan').solid().both().poly([0, 21, 3.5, 21, 2.5, 25, 0, 25]);
  },
  sprites: {
    key: { u: 'brown', x: BRIGHT, y: 'yellow' },
    blocks: [`
      ...xxxx...  ..xxxxxx..
      .xxxxxxxx.  .xxYxxYxx.
      .xxxxxxxx.  .xYYxxYYx.
      .xYYYYYYx.  .xYYxxYYx.
      .xxxxxxxx.  .xxYxxYxx.
      ..xxxxxx..  ..xxxxxx..
      ...xxxx...  ...xxxx...
      ...u..u...  ...u..u...
      ...uuuu...  ...uuuu...
      ...uuuu...  ...uuuu...
    `, `
      ....xxxxx....  ....xxxxx....
      ..xxxYxYxxx..  ..xxxxxxxxx..
      .xxxYYxYYxxx.  .xxxxxxxxxxx.
      xxxYYxxxYYxxx  xxxxxxxxxxxxx
      xxxYYxxxYYxxx  xYxxxYYYxxxYx
      xxxYYxxxYYxxx  xYYxYYYYYxYYx
      xxxYYxxxYYxxx  xxYYYYxYYYYxx
      .xxxYxxxYxxx.  .xxYYxxxYYxx.
      ..xxYYxYYxx..  ..xxxxxxxxx..
      ...xxYxYxx...  ...xxxxxxx...
      ....xxxxx....  ....xxxxx....
      ....u...u....  ....u...u....
      ....uuuuu....  ....uuuuu....
      ....uuuuu....  ....uuuuu....
      .....uuu.....  .....uuu.....
    `],
  },
});
