import { subject } from '../kit.js';
import { complexion, features, shoulders, sitting } from './portrait-parts.js';

export const pilot = subject({
  id: 'pilot',
  title: 'Pilot',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, part, pale, at, oneOf } = pen;
    sitting(pen, 1);
    const { skin } = complexion(pen);
    shoulders(pen, 'brown');
    // A scarf in the wind
    part(oneOf(['red', 'blue'])).solid().box(6, 20, 19, 23).poly(`M 7 20 Q 3 21 -1 ${oneOf([17, 18])} L -1 22 Q 3 24 7 22`);
    // A leather helmet with ear flaps
    fill('brown').solid().poly('M 3 17 C 0 -5 25 -5 22 17 L 19 19 L 6 19');
    pale(skin).poly('M 6 9 L 20 9 L 20 15 C 20 24 6 24 6 15');
    features(pen);
    // Goggles
    const goggles = at(13, 0);
    goggles.cut('sky').both().oval(4, 5.5, 3, 2.5).box(0, 5, 9, 6);
    goggles.fill('blue').solid().both().oval(4, 5.5, 1.6, 1.2);
  },
});
