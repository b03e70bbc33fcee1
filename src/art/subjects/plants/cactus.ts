import { type Pen, subject } from '../kit.js';
import { pot } from './parts.js';

export function saguaro({ fill, texture, vary, oneOf }: Pen, lowestArm = 14): void {
  const skin = oneOf(['green', 'pine']);
  fill(skin).line(3.8, [0, 1.5, 0, 18]).box(-1.9, 10, 1.9, 20);
  for (const side of [-1, 1]) {
    const elbow = vary(7.5, lowestArm);
    const reach = side * vary(5.4, 6.6);
    fill(skin).line(2.5, [0, elbow, reach - side, elbow, reach, elbow - 1, reach, elbow - vary(4, 6)]);
  }
  texture('dots', 'lime').from(20).box(-8, 0, 8, 19);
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
  sprites: {
    key: { g: 'green', h: 'sand' },
    blocks: [`
      1.g..  ..g.1  g.g..
      g.g.g  g.g.g  g.g.1
      ggg.g  g.ggg  ggg.g
      ..ggg  ggg..  ..ggg
      .2g2.  .2g2.  2hhh2
    `, `
      ...g...
      g..g..1
      g..g..g
      gggg..g
      ...gggg
      ...g...
      .2ggg2.
    `, `
      ....gg....
      1g..gg....
      gg..gg..g2
      gg..gg..gg
      gggggg..gg
      .ggggg..gg
      ....gggggg
      ....ggggg.
      ....gg....
      .33hhhh33.
    `],
  },
});
