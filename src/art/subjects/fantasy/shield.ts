import { subject } from '../kit.js';

export const shield = subject({
  id: 'shield',
  title: 'Shield',
  setting: 'plain',
  leastSide: 12,
  draw({ at, frame, chance, oneOf }) {
    frame(0, 0, 15, 15);
    const face = at(7.5, 0);
    face.fill(oneOf(['blue', 'red', 'green'])).solid().both().poly('M 0 0 Q 3 2 6.5 1 L 6.5 7 Q 6 12.6 0 15.2');
    if (chance(0.5)) face.cut('yellow').box(-1.5, 3, 1.5, 12).box(-4.5, 5, 4.5, 8);
    else face.cut('yellow').poly([0.5, 2, -2, 3, -5.5, 3, -5.5, 7, 0.5, 7]).poly('M 0.5 7 L 5.4 7 Q 5 11 0.5 13.4');
  },
  sprites: {
    key: { b: 'blue', y: 'yellow' },
    blocks: [`
      1..bbbb..1
      bbbbbbbbbb
      bbbbYYbbbb
      bbYYYYYYbb
      bbYYYYYYbb
      bbbbYYbbbb
      .bbbYYbbb.
      .bbbbbbbb.
      ..bbbbbb..
      ....bb....
    `],
  },
});
