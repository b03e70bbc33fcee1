import { subject } from '../kit.js';
import { clothes, lined, sitting } from '../people/portrait-parts.js';

export const devil = subject({
  id: 'devil',
  title: 'Devil',
  setting: 'plain',
  leastSide: 14,
  detailedFrom: 23,
  themes: ['halloween'],
  draw({ at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const face = at(7.5, 0);
    face.fill('brick').solid().both().poly([2.6, 4, 4.8, 2.6, oneOf([5, 6]), -0.4, 7, 2, 6.6, 4.6, 5, 6]);
    face.fill('red').solid().both().poly('M 0 3 Q 6.4 3 6.4 8.6 Q 6 13 0 15.2');
    face.cut('yellow').both().poly([1.4, 7, 4.2, 5.4, 3.6, 8, 1.4, 8.2]);
    face.cut('white').both().poly([0, 10, 3.6, 10, 1.6, 12.2, 0, 12.2]);
  },
  detailed(pen) {
    const { fill, pale, at, oneOf } = pen;
    sitting(pen);
    clothes(pen, oneOf(['black', 'purple']), 'none', 'tie', 'shirt');
    // Horns, a pointed ear and the head
    at(12.5, 0).fill('brick').solid().both().poly(`M 3 5 Q 8 4.6 ${oneOf([7.6, 9])} -0.4 Q 13 6 6.6 9`);
    pale('red').poly([6, 11, 0, oneOf([9, 10]), 2.6, 16, 6, 17]);
    lined(at(12.5, 0), 'red', 'M 0 4.5 Q 8 4.5 8 12 Q 8 20 0 22.5');
    // Hair in a peak, slanting eyes and a grin
    fill('black').poly('M 4.4 9 C 5 1.6 20 1.6 20.6 9 L 17 7 L 13 9.6 L 9 7');
    const face = at(13.5, 0);
    face.fill('black').both().poly([1.4, 12, 4.4, 9.8, 4.4, 14, 1.4, 14]);
    face.fill('black').both().poly(`M 0 17 L 4.4 ${oneOf([15.6, 16.4])} Q 3.4 19.2 0 19.2`);
  },
  sprites: {
    key: { m: 'brick', r: 'red', w: 'white', y: 'yellow' },
    blocks: [`
      .m......m.
      mm......mm
      mm.rrrr.mm
      .mrrrrrrm.
      .rYrrrrYr.
      .rrYrrYrr.
      1rrrrrrrr1
      .rrWWWWrr.
      ..rrrrrr..
      ....rr....
    `],
  },
});
