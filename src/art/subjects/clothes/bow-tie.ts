import { BRIGHT, subject } from '../kit.js';

export const bowTie = subject({
  id: 'bow-tie',
  title: 'Bow tie',
  setting: 'plain',
  leastSide: 13,
  draw({ fill, part, texture, vary, oneOf }) {
    const wing = vary(5.6, 7);
    fill(oneOf(BRIGHT)).both().poly([0, -1, 9, -wing, 10.5, -wing + 1, 10.5, wing - 1, 9, wing, 0, 1]);
    part('navy').both().box(0, -2.4, 1.9, 2.4);
    texture('dots', 'white').from(vary(12, 22)).box(-11, -8, 11, 8);
  },
  sprites: {
    key: { n: 'navy', w: 'white', x: BRIGHT },
    blocks: [`
      x...x
      xx.xx
      xxnxx
      xx.xx
      1...1
    `, `
      x1......1x
      xxx....xxx
      xxxxnnxxxx
      xWxxnnxxWx
      xxxxnnxxxx
      xxx....xxx
      x2......2x
    `],
  },
});
