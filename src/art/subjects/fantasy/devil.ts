import { subject } from '../kit.js';
import { fine, shoulders, sitting } from '../people/portrait-parts.js';

export const devil = subject({
  id: 'devil',
  title: 'Devil',
  setting: 'plain',
  leastSide: 14,
  detailedFrom: 20,
  themes: ['halloween'],
  draw({ fill, cut }) {
    fill('red').oval(0, 12, 8.4, 8).poly([-3, 19, 0, 22, 3, 19]);
    fill('brick').both().curve(3.6, [5.4, 7, 9, 4.6, 8, 0], 0.8);
    cut('yellow').both().poly([1.4, 11.6, 5.8, 8.4, 5.4, 12]);
    cut('white').poly([-5, 14.4, 0, 15.6, 5, 14.4, 2.6, 17.8, -2.6, 17.8]);
  },
  detailed(pen) {
    const { fill, pale, at, oneOf } = pen;
    sitting(pen);
    shoulders(pen, oneOf(['black', 'purple']));
    pale('red').poly('M 5 10 C 5 3 20 3 20 10 L 24 8 L 20.4 15 Q 19 21 13.5 23 Q 6 21 4.6 15 L 0.6 8');
    // Hair in a peak, horns and a goatee
    fill('black').poly('M 5 9 C 5 2 20 2 20 9 L 17 7 L 13 9.6 L 9 7').poly([11, 21, 16, 21, 13.5, 25.4]);
    at(12.5, 0).part('brick').solid().both().poly(`M 3.4 4.4 Q 7 4 ${oneOf([7, 8.4])} -0.4 Q 11 5 6.6 7.6`);
    const face = at(13, 0);
    face.fill('black').both().oval(3, 13, 1).line(fine(pen), [4.6, 10.5, 1.6, 12.5]);
    face.fill('black').both().poly(`M 0 17 L 4.4 15.6 Q 3.4 ${oneOf([18.6, 19.4])} 0 19`);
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
