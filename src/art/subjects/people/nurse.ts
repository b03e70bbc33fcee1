import { subject } from '../kit.js';
import { bust, complexion, features, fringe, head, longHair } from './portrait-parts.js';

export const nurse = subject({
  id: 'nurse',
  title: 'Nurse',
  setting: 'plain',
  leastSide: 20,
  dealtFrom: 23,
  detailed(pen) {
    const { at, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    bust(pen, oneOf(['azure', 'teal']), 'jacket', 'none', 'shirt');
    longHair(pen, hair);
    head(pen, skin, 'none');
    fringe(pen, hair);
    features(pen, 'lashes');
    // A cap with a cross
    const cap = at(12.5, 0);
    cap.pale('white', 'grey').both().poly([0, 0, 5, 0, 7.6, 1.4, 6, 9, 0, 9]);
    cap.fill('red').solid().line(0.8, [0, 2.5, 0, 6.5]).line(0.8, [-2, 4.5, 2, 4.5]);
  },
});
