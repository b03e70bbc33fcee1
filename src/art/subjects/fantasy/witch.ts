import { subject } from '../kit.js';
import { fine } from '../people/portrait-parts.js';

export const witch = subject({
  id: 'witch',
  title: 'Witch',
  setting: 'plain',
  leastSide: 20,
  themes: ['halloween'],
  detailed(pen) {
    const { fill, pale, cut, frame, oneOf } = pen;
    frame(0, 0, 25, 25);
    const cloth = oneOf(['black', 'purple', 'navy']);
    fill(cloth).solid().poly('M 4 25.4 L 8 20 L 13 21 L 16 25.4');
    // A hooked nose and a jutting chin
    const skin = oneOf(['lime', 'skin']);
    pale(skin).poly('M 7 10 L 18 10 L 18.4 13 Q 23 14 24 18.6 L 18 17.6 L 18 20 Q 21 22 20 24 Q 11 24 7 18');
    fill('black').oval(15, 14, 1).line(fine(pen), [12.5, 17.5, 14.5, 19.5, 17.5, 19.5]);
    // Straggling hair
    fill(oneOf(['orange', 'slate'])).solid().poly([5, 10, 11.4, 10, 10, 16, 8, 23, 6.4, 18, 3, 23, 3.4, 17, 0, 19]);
    // Hat
    fill(cloth).solid().poly(`M 6.4 10 L 8 3.4 L ${oneOf([2, 3])} 4 Q 6 -0.6 10.6 0 Q 14 3 17 9`);
    fill(cloth).solid().poly('M 0.4 12 Q 10 7 24 8 Q 20 11.4 12 11.4');
    cut('gold').line(0.8, [9, 7.5, 14, 7.5]);
  },
});
