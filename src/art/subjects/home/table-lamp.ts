import { arc, BRIGHT, subject } from '../kit.js';

export const tableLamp = subject({
  id: 'table-lamp',
  title: 'Table lamp',
  setting: 'table',
  leastSide: 13,
  detailedFrom: 20,
  draw({ fill, oneOf }) {
    fill(oneOf(BRIGHT)).solid().both().box(0, 7, 0.5, 14).oval(0, 11, 2.5).box(0, 14, 3.5, 15);
    fill('gold').both().poly([0, 0, 3.5, 0, 6.6, 7, 0, 7]);
    fill('slate').solid().box(4.5, 7, 5.5, 10);
  },
  detailed({ fill, cut, at, oneOf }) {
    const paint = oneOf(['red', 'teal', 'blue', 'green']);
    // foot and jointed arm
    fill(paint).poly(arc(8, 25, 7, 4.4, -0.25, 0.25));
    fill('slate').solid().line(2, [8, 21, 2.5, 12.5, 10.6, 4]).oval(2.5, 12.5, 2.5);
    cut('silver').oval(2.5, 12.5, 0.6);
    // bulb and shade
    const head = at(14, 5, { turns: -0.125 });
    head.pale('yellow', 'gold').oval(0, 8, 3.8);
    head.fill(paint).solid().both().poly([0, -4.4, 2, -4.4, 2.6, 0, 0, 0]);
    head.fill(paint).both().poly('M 0 -1.4 C 5 -1.4 7.4 3 7.6 7.4 L 0 7.4');
  },
  sprites: {
    key: { d: 'gold', s: 'slate', w: 'white', x: BRIGHT, y: 'yellow' },
    blocks: [`
      ..xxxxx.. ...xxxx... ..xxxxx..
      ..xYYYx.. ..xxxxxx.. ..xYYYx..
      .xxYYYxx. ..xxxxxx.. .xxYYYxx.
      .xYYYYYx. .xxxxxxxx. .xYYYYYx.
      xxxxxxxxx xxxxxxxxxx .xxxxxxx.
      ....s..d. ....ss.... ....s....
      ....s..d. ....ss.... ...sss...
      ....s.... ....ss.... ...sss...
      ...sss... ...ssss... ....s....
      ..sssss.. ..ssssss.. ..sssss..
    `, `
      ....ddddddd.... .....ddddd.....
      ....dYYYYYd.... ....ddddddd....
      ...ddYYYYYdd... ....ddddddd....
      ...dYYYYYYYd... ...ddddddddd...
      ..ddYYYYYYYdd.. ...ddddddddd...
      ..dYYYYYYYYYd.. ..ddddddddddd..
      .ddddddddddddd. ..dYdYdYdYdYd..
      .......x...s... .ddddddddddddd.
      ......xxx..s... .......x...s...
      .....xxxxx.ss.. ......xxx..s...
      ....xxWxxxx.... .....xxxxx.s...
      ....xxWxxxx.... .....xxxxx.....
      .....xxxxx..... ......xxx......
      ......xxx...... .......x.......
      ....xxxxxxx.... ....xxxxxxx....
    `],
  },
});
