import { subject } from '../kit.js';
import { clothes, complexion, head, sitting } from './portrait-parts.js';

export const diver = subject({
  id: 'diver',
  title: 'Diver',
  setting: 'plain',
  leastSide: 20,
  dealtFrom: 23,
  themes: ['summer'],
  detailed(pen) {
    const { fill, cut, at, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen, -1);
    clothes(pen, oneOf(['navy', 'teal']), 'jersey', 'jacket', 'none', 'shirt');
    head(pen, skin);
    fill(hair).poly('M 4 12 C 1 4 7 1 11 1.6 L 14 0 L 14.6 1.6 Q 21 2 20.6 8 L 7 8 L 7 12');
    // Mask
    fill('blue').solid().poly('M 7 7 L 20 7 Q 21.6 11 20 15 L 16 15 L 13.5 13.6 L 11 15 L 7 15 Q 5.4 11 7 7');
    cut('sky').poly([8, 8.4, 19, 8.4, 19, 14, 16, 14, 14.6, 12.4, 12.4, 12.4, 11, 14, 8, 14]);
    at(13.5, 0).fill('black').both().oval(2.5, 11, 1);
    // Snorkel
    fill('orange').solid().oval(13.5, 18, 2, 1).line(1.7, `M 14 18.4 Q 24 22 24 14 L 24 ${oneOf([6, 8])} L 22.6 3`);
  },
});
