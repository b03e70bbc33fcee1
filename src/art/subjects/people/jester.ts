import { subject } from '../kit.js';
import { bust, complexion, eyes, head, mouth } from './portrait-parts.js';

export const jester = subject({
  id: 'jester',
  title: 'Jester',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, pale, oneOf } = pen;
    const { skin } = complexion(pen);
    const [one, other] = oneOf([['red', 'green'], ['purple', 'teal'], ['blue', 'red']]);
    bust(pen, one, 'shirt', 'bow', 'none');
    head(pen, skin);
    eyes(pen.at(0, 1), 'round');
    mouth(pen);
    // The cap's three points, each with a bell
    const [left, right] = [oneOf([8, 9]), oneOf([7, 10, 12])];
    pale('yellow', other).poly('M 6.6 10 Q 9 4 12.5 2 Q 16 4 18.4 10');
    fill(one).solid().poly(`M 10 10 C 7 1 1 1 1.4 ${left} Q 4 5 5 10`)
      .poly(`M 15 10 C 18 1 24 1 23.6 ${right} Q 21 5 20 10`);
    fill(other).solid().box(5, 9, 20, 10);
    fill('gold').solid().oval(12.5, 1.5, 1.5).oval(1.5, left - 0.5, 1.5).oval(23.5, right - 0.5, 1.5);
  },
});
