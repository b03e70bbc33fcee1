import { subject } from '../kit.js';

export const greekTemple = subject({
  id: 'greek-temple',
  title: 'Greek temple',
  setting: 'land',
  leastSide: 14,
  draw({ at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const temple = at(7.5, 0);
    temple.fill(oneOf(['sand', 'grey', 'tan'])).solid().both().poly([0, -0.2, 7.5, 3.6, 7.5, 5, 0, 5])
      .box(0, 5, 6.5, 6)
      .box(0.5, 6, 2.5, 13).box(4.5, 6, 6.5, 13).box(0, 13, 7.5, 15);
    temple.cut('gold').box(-1.5, 2, 1.5, 4);
  },
  sprites: {
    key: { e: 'grey' },
    blocks: [`
      ....ee....
      ..eeeeee..
      eeeeeeeeee
      ..........
      eeeeeeeeee
      .e.e..e.e.
      .e.e..e.e.
      .e.e..e.e.
      .e.e..e.e.
      eeeeeeeeee
    `],
  },
});
