import { subject } from '../kit.js';

export const pufferfish = subject({
  id: 'pufferfish',
  title: 'Pufferfish',
  setting: 'underwater',
  leastSide: 16,
  draw({ fill, cut, tint, eye, frame, oneOf }) {
    frame(0, 0, 20, 19);
    const skin = fill(oneOf(['gold', 'orange'])).solid().oval(11.5, 9.5, 6.5, 7.5);
    for (const x of [8, 11, 14]) skin.box(x, x === 11 ? 0 : 1, x + 1, x === 11 ? 19 : 18); // spines
    for (const y of [5, 13]) skin.box(4, y, 19, y + 1);
    fill('blue').solid().poly([6, 9.5, 0, oneOf([5, 6]), 0, 14]).box(17, 8, 20, 11);
    tint('white').box(5, 13, 20, 19);
    cut('blue').poly([11.5, 11.5, 8, 9.5, 8, 13.5]);
    eye(14, 7, 1);
  },
});
