import { subject } from '../kit.js';
import { bust, complexion, features, head, lined } from '../people/portrait-parts.js';

export const elf = subject({
  id: 'elf',
  title: 'Elf',
  setting: 'plain',
  leastSide: 20,
  themes: ['christmas'],
  detailed(pen) {
    const { fill, cut, at, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    const cloth = oneOf(['green', 'pine']);
    bust(pen, cloth, 'none', 'jacket', 'jersey', 'shirt');
    // A face with pointed ears
    lined(at(12.5, 0), skin, 'M 0 12.5 L 7 12.5 L 12 9.5 Q 11 16.5 6 16.5 L 0 16.5');
    head(pen, skin, 'none');
    fill(hair).solid().poly([5, 8, 11, 8, 6, 12]);
    features(pen.at(-1, 0));
    // A floppy hat with a bell
    fill(cloth).poly('M 5.4 8 Q 7 -0.6 14 0 Q 20 0 22 4 L 17 3.4 L 19.6 8');
    fill('red').solid().box(5, 7, 20, 9);
    cut('white').box(7, 6, 18, 7);
    fill('gold').solid().oval(22.5, oneOf([4.5, 5.5]), 1.6);
  },
});
