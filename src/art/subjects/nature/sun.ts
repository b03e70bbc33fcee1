import { spaced, star, subject } from '../kit.js';
import { face } from './parts.js';

export const sun = subject({
  id: 'sun',
  title: 'Sun',
  setting: 'plain',
  leastSide: 14,
  dealtFrom: 13,
  style: 'ornament',
  themes: ['space'],
  draw({ fill, cut, frame, vary }) {
    frame(-7.5, -7.5, 7.5, 7.5);
    fill('orange').solid().poly(star(0, 0, vary(8.6, 9.4), 4.4, 8));
    fill('gold').solid().oval(0, 0, 4.5);
    cut('brick').both().box(0.5, -2.5, 1.5, -0.5).box(0, 1.5, 2.5, 2.5).box(1.5, 0.5, 2.5, 1.5);
  },
  detailed({ at, frame, vary, chance, oneOf }) {
    frame(0, 0, 25, 25);
    const disc = at(12.5, 12.5);
    const reach = vary(13, 14.5);
    for (const turns of spaced(8, 0, 0.875)) {
      disc.at(0, 0, { turns }).fill('orange').solid().poly([-3.2, -7, 0, -reach - (turns * 8) % 2, 3.2, -7]);
    }
    disc.fill('orange').solid().oval(0, 0, oneOf([8.5, 9]));
    disc.pale('yellow', 'orange').oval(0, 0, 7.5);
    const gaze = disc.at(oneOf([0, 1]), 0.5);
    if (chance(0.5)) {
      // Sunglasses and a grin
      gaze.fill('black').both().box(0, -3, 6.5, -2).poly('M 0.6 -3 L 5.6 -3 C 5.6 1.5 0.6 1.5 0.6 -3');
      gaze.cut('brick').line(1, 'M -2 3.4 Q 1 4.6 3 2.4');
    } else face(gaze);
    // A cloud goes by
    if (chance(0.75)) at(vary(15, 18), 25).fill('azure').solid().oval(0, -3, 3.5).oval(-4.5, -2, 3, 2)
      .oval(4.5, -2, 3, 2).box(-4, -2, 4, 0);
  },
  sprites: {
    key: { d: 'gold', k: 'brick', o: 'orange', y: 'yellow' },
    blocks: [`
      o..o..o
      ..ddd..
      .ddddd.
      odddddo
      .ddddd.
      ..ddd..
      o..o..1
    `, `
      ....oo....
      .oo.oo.oo.
      .oooooooo.
      ..oYYYYo..
      oooYYYYooo
      oooYYYYooo
      ..oYYYYo..
      .oooooooo.
      .oo.oo.oo.
      ....oo....
    `, `
      .......o.......
      .oo...ooo...oo.
      .ooo.ddddd.ooo.
      ..oodddddddoo..
      ...ddddddddd...
      ..dddKdddKddd..
      .odddKdddKdddo.
      oodddddddddddoo
      .oddKdddddKddo.
      ..ddKKKKKKKdd..
      ...ddddddddd...
      ..oodddddddoo..
      .ooo.ddddd.ooo.
      .oo...ooo...oo.
      .......o.......
    `],
  },
});
