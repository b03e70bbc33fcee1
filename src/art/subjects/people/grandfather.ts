import { subject } from '../kit.js';
import { clothes, complexion, eyes, glasses, lined, moustache, sitting } from './portrait-parts.js';

export const grandfather = subject({
  id: 'grandfather',
  title: 'Grandfather',
  setting: 'plain',
  leastSide: 20,
  dealtFrom: 23,
  detailed(pen) {
    const { fill, at, chance, oneOf } = pen;
    sitting(pen);
    const { skin } = complexion(pen);
    clothes(pen, oneOf(['brown', 'pine', 'navy']), 'jersey', 'tie', 'jacket');
    // Tufts of hair round a bald head, and a furrowed brow
    fill('grey').solid().oval(4, 7.5, 3, 3.5).oval(3, oneOf([11, 13]), 2, 3).oval(21, oneOf([7, 8]), 2, 3.5);
    lined(at(12.5, 0), skin, `M 0 ${oneOf([1.5, 2.5])} Q 8 1.5 8 9 L 8 15 Q 8 21.5 0 21.5`);
    const brow = fill('brick').solid().line(0.8, [oneOf([9.5, 10.5]), 6.5, 15.5, 6.5]);
    if (chance(0.5)) brow.line(0.8, [10.5, 4.5, 14.5, 4.5]);
    if (chance(0.5)) glasses(pen);
    else eyes(pen.at(-1, 0), 'round');
    moustache(pen.at(-1, 1), 'grey', 'bushy');
  },
});
