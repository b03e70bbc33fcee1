import { subject } from '../kit.js';
import { clothes, complexion, eyes, mouth, sitting } from './portrait-parts.js';

export const pilot = subject({
  id: 'pilot',
  title: 'Pilot',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, pale, at, oneOf } = pen;
    sitting(pen, 1);
    const { skin } = complexion(pen);
    clothes(pen, 'brown', 'jersey', 'blouse');
    // A scarf in the wind
    fill(oneOf(['red', 'blue'])).solid().box(6, 20, 19, 23).poly(`M 7 20 Q 3 21 -1 ${oneOf([17, 18])} L -1 22 Q 3 24 7 22`);
    // A leather helmet with ear flaps
    fill('brown').solid().poly('M 3 17 C 0 -5.4 26 -5.4 22 17 L 19 19 L 6 19');
    pale(skin).poly('M 6 10 L 20 10 L 20 15 C 20 24 6 24 6 15');
    eyes(pen.at(0, 1), 'round');
    mouth(pen);
    // Goggles
    const goggles = at(13, 0);
    goggles.fill('black').both().oval(4, 5.5, 4, 3.5);
    goggles.cut('sky').both().oval(4, 5.5, 2.6, 2);
  },
});
