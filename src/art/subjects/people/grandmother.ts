import { subject } from '../kit.js';
import { clothes, complexion, glasses, mouth, sitting } from './portrait-parts.js';

export const grandmother = subject({
  id: 'grandmother',
  title: 'Grandmother',
  setting: 'plain',
  leastSide: 20,
  dealtFrom: 23,
  detailed(pen) {
    const { fill, pale, oneOf } = pen;
    sitting(pen);
    const { skin } = complexion(pen);
    clothes(pen, oneOf(['purple', 'pine', 'navy']), 'blouse', 'collar');
    // Her bun, and the hair round her face
    fill('grey').solid().oval(oneOf([8.5, 12.5]), 2.6, 3.5, 2.6);
    fill('grey').solid().oval(12.5, 11, 10.5, 7);
    pale(skin).poly('M 4 10 Q 9 8 12.5 6 Q 16 8 21 10 L 21 15 C 21 24.6 4 24.6 4 15');
    glasses(pen);
    mouth(pen.at(-1, 0), oneOf(['smile', 'smirk']));
  },
});
