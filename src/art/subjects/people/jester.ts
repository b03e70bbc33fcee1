import { subject } from '../kit.js';
import { complexion, eyes, mouth, sitting } from './portrait-parts.js';

export const jester = subject({
  id: 'jester',
  title: 'Jester',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, pale, at, oneOf } = pen;
    sitting(pen);
    const { skin } = complexion(pen);
    const [one, other] = oneOf([['red', 'gold'], ['purple', 'green'], ['blue', 'red']]);
    // A pointed collar
    fill(one).solid().poly([7, 18, 1.6, 23, 7.6, 22.6, 8, 25.4, 12.5, 23, 17, 25.4, 17.6, 22.6, 23.4, 23, 18, 18]);
    pale(skin).poly('M 6 9 L 19 9 L 19 15 C 19 24 6 24 6 15');
    eyes(pen.at(-1, 1), 'round');
    mouth(pen.at(-1, -0.4));
    // The cap's three points, each with a bell
    fill(other).poly(`M 8.6 9 Q 9 2 ${oneOf([14, 15])} 1.4 Q 14 5 16.4 9`);
    const cap = at(12.5, 0);
    cap.part(one).solid().both().poly('M 0 10 Q 3 2 8 3.4 Q 11 4.6 11.4 9 Q 8 5.6 6.5 10');
    cap.fill('gold').solid().oval(3, 1.5, 1.5).both().oval(11, 10.5, 1.5);
  },
});
