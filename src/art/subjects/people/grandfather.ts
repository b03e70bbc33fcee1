import { subject } from '../kit.js';
import { clothes, complexion, glasses, moustache, sitting } from './portrait-parts.js';

export const grandfather = subject({
  id: 'grandfather',
  title: 'Grandfather',
  setting: 'plain',
  leastSide: 20,
  dealtFrom: 23,
  detailed(pen) {
    const { fill, pale, cut, oneOf } = pen;
    sitting(pen);
    const { skin } = complexion(pen);
    clothes(pen, oneOf(['brown', 'pine', 'navy']), 'bow', 'tie');
    // Tufts of hair round a bald head, and a furrowed brow
    fill('grey').solid().oval(4, 7.5, 3, 3.5).oval(3, 11.5, 2).oval(20.5, 7, 2.5, 3);
    pale(skin).oval(12.5, 9, 8.5, oneOf([8, 9])).oval(12.5, 14, 8.5, 8).box(4, 9, 21, 14);
    cut('brick').line(0.8, [10.5, 4.5, 14.5, 4.5]).line(0.8, [oneOf([8.5, 11.5]), 6.5, 15.5, 6.5]);
    glasses(pen);
    moustache(pen.at(-1, 1), 'grey', 'bushy');
  },
});
