import { subject } from '../kit.js';
import { fronds } from './parts.js';

export const desertIsland = subject({
  id: 'desert-island',
  title: 'Desert island',
  setting: 'land',
  leastSide: 14,
  draw({ fill, at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill('sand').poly('M 0 15 Q 7 7.5 15 15');
    fill('brown').solid().line(2, oneOf(['M 6 12 Q 6 7 8 4', 'M 9 12 Q 9.5 7 8 4']));
    fronds(at(7.5, 4, { scale: 0.64 }));
  },
  detailedFrom: 23,
  detailed({ fill, pale, at, frame, vary, oneOf }) {
    frame(0, 0, 25, 25);
    const x = oneOf([9.5, 10.5, 14.5]);
    pale('sand', 'tan').poly(`M 2.5 24 C 5 ${vary(14, 16)} 20 15 22.5 24`);
    fill('brown').solid().line(2.4, `M ${x - vary(0, 3)} 17.5 Q ${x - 3} 11 ${x} 6`, 1.8);
    fronds(at(x, 5.6, { scale: vary(0.8, 0.9) }));
    // The sea, with pointed crests
    const crests = 'M 0 20.5 Q 4 25 8.5 21.5 Q 12.5 25 16.5 21.5 Q 21 25 25 20.5';
    fill('blue').solid().poly(`${crests} Q ${vary(23, 25)} 25.4 19 25 L 6 25 Q 1 25.4 0 20.5`);
    if (x < 12) pale('yellow', 'gold').oval(22, oneOf([13, 14]), 3); // sun
  },
  sprites: {
    key: { b: 'blue', g: 'green', h: 'sand', u: 'brown' },
    blocks: [`
      ..ggg...ggg.... ....ggg...ggg..
      .ggggg.ggggg... ...ggggg.ggggg.
      gg..ggggg..gg.. ..gg..ggggg..gg
      ...ggggggg..... .....ggggggg...
      ..ggg.uuggg.... ....ggguu.ggg..
      .gg...uu..gg... ...gg..uu...gg.
      .g....uu...g... ...g..uu.....g.
      .......uu...... ......uu.......
      .......uu...... ......uu.......
      .....hhhhhh.... ....hhhhhh.....
      ...hhhhhhhhhh.. ..hhhHHHHhhh...
      ..hhhhhhhhhhhh. .hhHHHHHHHHhh..
      ............... .hHHHHHHHHHHh..
      bb..bbb..bbb..b bbbHHbbbHHbbb.b
      .bbbb.bbbb.bbbb ..bbbb.bbbb.bbb
    `],
  },
});
