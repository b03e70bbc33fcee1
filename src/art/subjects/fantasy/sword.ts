import { subject } from '../kit.js';

export const sword = subject({
  id: 'sword',
  title: 'Sword',
  setting: 'plain',
  leastSide: 13,
  style: 'object',
  draw(pen) {
    const { fill, cut, vary, oneOf } = pen.at(0, 0, { turns: 0.125 });
    const blade = vary(1.4, 1.9);
    fill('silver').poly([0, -3, blade, 0, blade, 14, -blade, 14, -blade, 0]);
    fill(oneOf(['brown', 'red'])).line(1.5, [0, 14, 0, 19]);
    fill('gold').line(1.6, [-4.6, vary(13, 14), 0, 14, 4.6, 13.6]).oval(0, 19.8, 1.5);
    cut('white').from(26).line(0.5, [0, 1, 0, 12]);
  },
  sprites: {
    key: { d: 'gold', s: 'silver', u: 'brown' },
    blocks: [`
      .......sss
      ......ssss
      .....sssss
      .d..sssss.
      .ddsssss..
      ..ddsss...
      ..uddd....
      .uuuddd...
      uuu...d1..
      uu........
    `],
  },
});
