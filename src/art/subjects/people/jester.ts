import { subject } from '../kit.js';
import { complexion, eyes, head, mouth, sitting } from './portrait-parts.js';

export const jester = subject({
  id: 'jester',
  title: 'Jester',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, chance, oneOf } = pen;
    sitting(pen);
    const { skin } = complexion(pen);
    const [one, other] = oneOf([['red', 'green'], ['purple', 'teal'], ['blue', 'red']]);
    // A pointed collar
    if (chance(0.5)) fill(one).solid().poly([7, 19, 3, 24, 8.6, 23, 12.5, 25.4, 16.4, 23, 22, 24, 18, 19]);
    head(pen, skin, 'none');
    eyes(pen.at(0, 1), 'round');
    mouth(pen);
    // The cap's three points, each with a bell
    const [left, right] = [oneOf([8, 11]), oneOf([7, 10])];
    fill(other).solid().poly('M 8 9 Q 10 5 12.5 2 Q 15 5 17 9');
    fill(one).solid().poly(`M 12 10 C 8 1 1 1 1.4 ${left} Q 4 5 5 10`).poly(`M 13 10 C 17 1 24 1 23.6 ${right} Q 21 5 20 10`);
    fill(other).solid().box(5, 8, 20, 10);
    fill('gold').solid().oval(12.5, 1.5, 1.5).oval(1.5, left - 0.5, 1.5).oval(23.5, right - 0.5, 1.5);
  },
});
