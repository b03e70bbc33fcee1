import { subject } from '../kit.js';
import { bust, complexion, features, head, sideburn } from './portrait-parts.js';

export const sailor = subject({
  id: 'sailor',
  title: 'Sailor',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, pale, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    bust(pen, 'navy', 'none', 'jacket', 'shirt');
    head(pen, skin);
    sideburn(pen, hair);
    features(pen);
    // The cap, with its pompom, band and ribbons
    pale('white', 'navy').oval(12.5, 5, oneOf([9.5, 10.5]), 3);
    fill('red').solid().oval(12.5, 1.4, 2, 1.4);
    fill('navy').solid().box(5, 7, 20, 9).poly([5, 7.6, 0, 9, 1, 11.4, 5, 9]);
  },
});
