import { subject } from '../kit.js';

export const shield = subject({
  id: 'shield',
  title: 'Shield',
  setting: 'plain',
  leastSide: 12,
  draw({ at, frame, chance, oneOf }) {
    frame(0, 0, 15, 15);
    const face = at(7.5, 0);
    face.fill(oneOf(['blue', 'red', 'green'])).solid().both().poly('M 0 0 L 6.5 0 L 6.5 7 Q 6 12.6 0 15.2');
    if (chance(0.5)) face.cut('yellow').box(-1.5, 2, 1.5, 12).box(-4.5, 4, 4.5, 7);
    else face.cut('yellow').poly([0.5, 1, -5.5, 1, -5.5, 7, 0.5, 7]).poly('M 0.5 7 L 5.2 7 Q 4.4 11 0.5 13');
  },
  sprites: {
    key: { b: 'blue', y: 'yellow' },
    blocks: [`
      1..bbbb..1  ....bb....
      bbbbbbbbbb  .bbbbbbbb.
      bbbbYYbbbb  .bbbbYYYb.
      bbYYYYYYbb  .bbbbYYYb.
      bbYYYYYYbb  .bbbbYYYb.
      bbbbYYbbbb  .bYYYbbbb.
      .bbbYYbbb.  .bbYYbbbb.
      .bbbbbbbb.  ..bYYbbb..
      ..bbbbbb..  ...bbbb...
      ....bb....  ....bb....
    `],
  },
});
