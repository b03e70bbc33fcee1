import { subject } from '../kit.js';
import { collar, complexion, glasses, moustache, shoulders, sitting } from './portrait-parts.js';

export const grandfather = subject({
  id: 'grandfather',
  title: 'Grandfather',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { pale, cut, at, oneOf } = pen;
    sitting(pen);
    const { skin } = complexion(pen);
    shoulders(pen, oneOf(['brown', 'pine', 'navy']));
    collar(pen);
    // Tufts of hair round a bald head
    at(12.5, 0).fill('grey').solid().both().oval(9, 7.5, 2.5, 3.5);
    pale(skin).oval(12.5, 9, 8.5, 8).oval(12.5, 14, 8.5, 8).oval(3.5, 13, 2.5).oval(21.5, 13, 2);
    cut('brown').line(0.8, [10, 4.5, 15, 4.5]).line(0.8, [oneOf([8, 11]), 6.5, 14, 6.5]);
    glasses(pen);
    moustache(pen.at(-1, 1), 'grey', 'bushy');
  },
});
