import { type Pen, subject } from '../kit.js';
import { planter, pot } from './parts.js';

function saguaro({ fill, vary, oneOf }: Pen, lowestArm = 14): void {
  const skin = oneOf(['green', 'pine']);
  fill(skin).line(3.8, [0, 1.5, 0, 18]).box(-1.9, 10, 1.9, 20);
  for (const side of [-1, 1]) {
    const elbow = vary(7.5, lowestArm);
    const reach = side * vary(5.4, 6.6);
    fill(skin).line(2.5, [0, elbow, reach - side, elbow, reach, elbow - 1, reach, elbow - vary(4, 6)]);
  }
}

export const cactus = subject({
  id: 'cactus',
  title: 'Cactus',
  setting: 'land',
  leastSide: 13,
  draw(pen) {
    const potted = pen.chance(0.3);
    saguaro(pen, potted ? 11.5 : 14);
    if (potted) pot(pen, 15.3);
  },
  detailedFrom: 20,
  detailed({ side, fill, pale, at, frame, chance, oneOf }) {
    frame(0, 0, 25, 25);
    const [high, low] = oneOf([[8, 10], [10, 7], [7, 10]]);
    // arms
    fill('green').solid().line(3.4, `M 2.5 ${high - 5} L 2.5 ${high - 1} Q 2.5 ${high + 2} 8 ${high + 2}`);
    fill('green').solid().line(3.4, `M 22.5 ${low - 4} L 22.5 ${low - 1} Q 22.5 ${low + 2} 17 ${low + 2}`);
    pale('lime', 'green').poly('M 7 18 L 7 6 C 7 -2 18 -2 18 6 L 18 18');
    if (side > 22 && chance(0.6)) {
      // face
      at(12.5, 0).fill('black').both().box(1.5, 6, 2.5, 8).box(0, 12, 2.5, 13).box(1.5, 11, 2.5, 12);
    } else fill('pine').solid().box(10, 4, 11, 17).box(14, 4, 15, 17); // ribs
    planter(at(12.5, 17));
  },
  sprites: {
    key: { g: 'green', h: 'sand', l: 'lime', m: 'brick' },
    blocks: [`
      1.g.. ..g.1 g.g..
      g.g.g g.g.g g.g.1
      ggg.g g.ggg ggg.g
      ..ggg ggg.. ..ggg
      .2g2. .2g2. 2hhh2
    `, `
      ...g...
      g..g..1
      g..g..g
      gggg..g
      ...gggg
      ...g...
      .2ggg2.
    `, `
      ....gg....  ....gg....  ....g....
      1g..gg....  ...ggg..gg  ...ggg...
      gg..gg..g2  g..ggg..g.  .g.ggg...
      gg..gg..gg  g..ggg.gg.  .g.ggg.g.
      gggggg..gg  gg.ggggg..  .ggggg.g.
      .ggggg..gg  .ggggg....  ...ggggg.
      ....gggggg  ...ggg....  ...ggg...
      ....ggggg.  ...ggg....  .mmmmmmm.
      ....gg....  ...ggg....  ..mmmmm..
      .33hhhh33.  .hhhhhhh..  ..mmmmm..
    `, `
      .......g....... ......ggg......
      ......ggg...... .....ggLgg.....
      ......ggg...gg. .....gLLLg..gg.
      .gg...ggg...gg. .gg..gLLLg..gg.
      .gg...ggg...gg. .gg..gLLLg..gg.
      .gg...ggg..ggg. .gg..gLLLg.ggg.
      .gg...ggggggg.. .gg..gLLLgggg..
      .ggg..gggggg... .ggg.gLLLggg...
      ..ggggggg...... ..ggggLLLg.....
      ...gggggg...... ...gggLLLg.....
      ......ggg...... .....gLLLg.....
      ...mmmmmmmmm... ...mmmmmmmmm...
      ....mMMMMMm.... ...mmmmmmmmm...
      ....mMMMMMm.... ....mmmmmmm....
      ....mmmmmmm.... .....mmmmm.....
    `],
  },
});
