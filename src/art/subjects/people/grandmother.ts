import { subject } from '../kit.js';
import { clothes, complexion, glasses, lined, mouth, sitting } from './portrait-parts.js';

export const grandmother = subject({
  id: 'grandmother',
  title: 'Grandmother',
  setting: 'plain',
  leastSide: 20,
  dealtFrom: 23,
  detailed(pen) {
    const { fill, at, oneOf } = pen;
    sitting(pen);
    const { skin } = complexion(pen);
    clothes(pen, oneOf(['purple', 'pine', 'navy']), 'jacket', 'none', 'shirt');
    // Her bun, and the hair round her face
    fill('grey').solid().oval(oneOf([5.5, 7.5]), 3.4, 3.5, 3.2);
    fill('grey').solid().oval(12.5, oneOf([10, 11]), oneOf([9.5, 10.5]), 7);
    lined(at(12.5, 0), skin, 'M 0 5 Q 3 7.5 8 8.5 L 8 15 Q 8 21.5 0 21.5');
    // Earring
    fill('gold').solid().oval(3, oneOf([16.5, 17.5]), 1.5);
    glasses(pen);
    mouth(pen.at(-1, 0), 'smile');
  },
});
