import { subject } from '../kit.js';
import { complexion, eyes, fringe, head, longHair, mouth, nose, shoulders, sitting } from './portrait-parts.js';

export const queen = subject({
  id: 'queen',
  title: 'Queen',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { pale, at, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen);
    shoulders(pen, oneOf(['red', 'purple']));
    longHair(pen, hair);
    pale(skin).oval(13, 21, 5, 4);
    head(pen, skin, 'none');
    fringe(pen, hair);
    eyes(pen, 'lashes');
    nose(pen);
    mouth(pen, 'laugh');
    // Crown
    const crown = at(12.5, 0);
    crown.erase().box(-9, 0, 9, 5);
    crown.part('gold').both().poly([0, -0.6, 3.4, 3.2, oneOf([7.4, 8.4]), -0.2, 6.4, 7, 0, 6.6]);
  },
});
