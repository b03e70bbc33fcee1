import { subject } from '../kit.js';
import { complexion } from './portrait-parts.js';

export const ballerina = subject({
  id: 'ballerina',
  title: 'Ballerina',
  setting: 'plain',
  leastSide: 18,
  draw({ fill, vary, oneOf }) {
    const kick = vary(9, 12);
    fill('skin').oval(0, 3.6, 2.1).oval(-1, 1.2, 1.1).line(1.2, [0, 5, 0, 8]);
    fill('skin').line(1.2, [1, 7.4, 5, 5.4, 7.6, 1.6]).line(1.2, [-1, 7.4, -5, 7, -8.6, vary(4, 6)]);
    fill('skin').line(2, [1, 13, 1.4, 21], 1.1).line(2, [-1.6, 13.6, -5.4, 17, -9.4, kick + 7], 1.1);
    fill(oneOf(['pink', 'purple'])).both().poly([0, 6.8, 2, 6.8, 1.2, 10, 5, 11, 6.6, 13.4, 0, 14.4]);
  },
  detailed(pen) {
    const { fill, pale, cut, tint, frame, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    frame(0, 0, 25, 25);
    // Legs, one on its toes, and arms
    const limbs = fill(skin).solid().line(2.6, [13.5, 17, 13.5, 24.6], 1.6);
    limbs.line(2.4, oneOf([[11, 17, 6, 21, 1.6, 22], [11, 17, 7.6, 24]]), 1.6);
    limbs.line(1.6, 'M 14 10 Q 21 9 20.6 1.6').line(1.6, oneOf(['M 11 10 Q 4 9 4.4 1.6', 'M 11 10 Q 6 11 1 8']));
    // Head, neck and bun
    fill(skin).solid().oval(12.5, 5, 2.5, 2.6).box(12, 7, 13.4, 10);
    tint(hair).poly([9, 2, 16, 2, 15, 3.6, 12, 4.4, 11, 7, 9, 7]);
    fill(hair).solid().oval(10.5, 1.6, 1.6);
    // Bodice and pleated tutu
    const dress = oneOf(['pink', 'purple']);
    fill(dress).solid().poly([10, 9, 15, 9, 14, 14, 11, 14]);
    pale('blush', dress).poly(`M 10.6 13 L 14.4 13 Q 20 13.6 22 ${oneOf([16, 17])} Q 12.5 21 3 17 Q 5 13.6 10.6 13`);
    cut(dress).line(0.8, [9.5, 16, 9.5, 18]).line(0.8, [15.5, 16, 15.5, 18]);
  },
});
