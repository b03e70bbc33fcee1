import { subject } from '../kit.js';
import { complexion, features, head, sideburn, sitting } from './portrait-parts.js';

export const sailor = subject({
  id: 'sailor',
  title: 'Sailor',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, pale, cut, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen);
    // A striped jersey
    fill('navy').solid().poly(`M ${oneOf([1, 2])} 27 Q 2 21 9 20 L 16 20 Q 23 21 23 27`);
    cut('white').box(5, 23, 21, 24);
    head(pen, skin);
    sideburn(pen, hair);
    features(pen);
    // The cap, with its pompom, band and ribbons
    pale('white', 'navy').oval(12.5, 5, oneOf([9.5, 10.5]), 3);
    fill('red').solid().oval(12.5, 1.4, 2, 1.4);
    fill('navy').solid().box(5, 7, 20, 9).line(1.6, `M 5 8 Q 1 9 0.8 ${oneOf([14, 16])}`);
  },
});
