import { subject } from '../kit.js';
import { collar, complexion, glasses, mouth, shoulders, sitting } from './portrait-parts.js';

export const grandmother = subject({
  id: 'grandmother',
  title: 'Grandmother',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, part, pale, oneOf } = pen;
    sitting(pen);
    const { skin } = complexion(pen);
    shoulders(pen, oneOf(['purple', 'pine', 'navy']));
    collar(pen);
    // Her bun, and the hair round her face
    fill('grey').solid().oval(oneOf([9, 12.5]), 2.6, 3.6, 2.6);
    part('grey').solid().oval(12.5, 11, 10.5, 7);
    pale(skin).poly('M 4 11 Q 9 9 12.5 6 Q 16 9 21 11 L 21 15 C 21 24 4 24 4 15');
    glasses(pen.at(0, 1));
    mouth(pen.at(-1, 0), oneOf(['smile', 'smirk']));
  },
});
