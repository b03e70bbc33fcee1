import { subject } from '../kit.js';
import { clothes, complexion, features, sitting } from '../people/portrait-parts.js';

export const elf = subject({
  id: 'elf',
  title: 'Elf',
  setting: 'plain',
  leastSide: 20,
  themes: ['christmas'],
  detailed(pen) {
    const { fill, pale, cut, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen);
    const cloth = oneOf(['green', 'pine']);
    clothes(pen, cloth, 'collar', 'scarf');
    // A face with pointed ears
    pale(skin).poly('M 6 8 L 19 8 L 19 11.6 L 25 9.4 Q 24 16 19.4 17 C 18 23.6 7 23.6 5.6 17 Q 1 16 0 9.4 L 6 11.6');
    fill(hair).solid().poly([5, 8, 11, 8, 6, 12]);
    features(pen.at(-1, 0));
    // A floppy hat with a bell
    fill(cloth).poly('M 5.4 8 Q 7 -0.6 14 0 Q 20 0 22 4 L 17 3.4 L 19.6 8');
    fill('red').solid().box(5, 7, 20, 9);
    cut('white').box(7, 6, 18, 7);
    fill('gold').solid().oval(22.5, oneOf([4.5, 5.5]), 1.6);
  },
});
