import { subject } from '../kit.js';
import { collar, complexion, features, fringe, head, longHair, shoulders, sitting } from './portrait-parts.js';

export const nurse = subject({
  id: 'nurse',
  title: 'Nurse',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { at, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen);
    shoulders(pen, oneOf(['azure', 'teal']));
    collar(pen);
    longHair(pen, hair);
    head(pen, skin, 'none');
    fringe(pen, hair);
    features(pen, 'lashes');
    // A cap with a cross
    const cap = at(12.5, 0);
    cap.pale('white', 'grey').both().poly([0, 0, 5, 0, 7.6, 1.4, 6, 8, 0, 8]);
    cap.fill('green').solid().box(-0.5, 2, 0.5, 6).box(-1.5, 3, 1.5, 5).box(-2.5, 3.4, 2.5, 4.6);
  },
});
