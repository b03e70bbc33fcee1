import { subject } from '../kit.js';
import { clothes, complexion, glasses, lined, moustache, sitting } from './portrait-parts.js';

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
    clothes(pen, oneOf(['brown', 'pine', 'navy']), 'bow', 'tie', 'jacket', 'shirt');
    // Tufts of hair round a bald head, and a furrowed brow
    fill('grey').solid().oval(4.6, 6.5, 3, 3).oval(3, 9.5, 3, 2.5).oval(20, oneOf([6, 7]), 2, 2.5);
    lined(at(3.5, 0), skin, [0, 11.5, 1, 11.5, 2, 12.5, 2, 14.5, 1, 15.5, 0, 15.5]);
    lined(at(12.5, 0), skin, 'M 0 1.5 Q 8 1.5 8 9 L 8 15 Q 8 21.5 0 21.5');
    const brow = fill('brick').solid().line(0.8, [oneOf([9.5, 10.5]), 6.5, 16.5, 6.5]);
    if (chance(0.5)) brow.line(0.8, [11.5, 4.5, 15.5, 4.5]);
    glasses(pen);
    moustache(pen.at(-1, 1), 'grey', 'bushy');
  },
});
