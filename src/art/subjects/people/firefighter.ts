import { subject } from '../kit.js';
import { bust, complexion, eyes, head, moustache, mouth } from './portrait-parts.js';

export const firefighter = subject({
  id: 'firefighter',
  title: 'Firefighter',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, pale, chance, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    bust(pen, oneOf(['navy', 'brown']), 'jacket', 'none', 'shirt');
    head(pen, skin, 'none');
    eyes(pen, 'round');
    if (chance(0.5)) moustache(pen, hair, 'bushy');
    else mouth(pen);
    // The helmet, its long brim, and its shield with a flame
    fill('red').solid().poly('M 4.6 8 C 4 -0.6 21 -0.6 20.4 7 L 24.6 9.6 L 8 9.6 Q 4 10.6 0 13.6 Q 0 9.6 4.6 8');
    pale('yellow').poly('M 10 1.6 L 14.5 -0.2 L 19 1.6 L 18.4 8 L 10.6 8');
    fill('brick').solid().poly('M 14.5 2.4 Q 17.6 6 14.5 6.2 Q 11.4 6 14.5 2.4');
  },
});
