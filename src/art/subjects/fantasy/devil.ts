import { subject } from '../kit.js';
import { clothes, sitting } from '../people/portrait-parts.js';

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
    clothes(pen, oneOf(['black', 'purple']), 'bow', 'collar', 'tie');
    // Horns, and a head with pointed ears
    at(12.5, 0).fill('brick').solid().both().poly(`M 3 5 Q 8 4.6 ${oneOf([7.6, 9])} -0.4 Q 13 6 6.6 9`);
    pale('red').poly('M 4 12 C 4 1 21 1 21 12 Q 21 20 13.5 23 Q 4 21 4 12');
    // Hair in a peak, and a goatee
    fill('black').poly('M 4.4 9 C 5 1.6 20 1.6 20.6 9 L 17 7 L 13 9.6 L 9 7');
    const face = at(oneOf([12.5, 13.5]), 0);
    face.fill('black').both().poly([1.4, 12, oneOf([4.6, 5.4]), 10, 4.4, 14, 1.6, 14]);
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
