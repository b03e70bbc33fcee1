import { subject } from '../kit.js';
import { complexion, features, fringe, head, lined, sitting } from './portrait-parts.js';

export const girlWithPlaits = subject({
  id: 'girl-with-plaits',
  title: 'Girl with plaits',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, at, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen);
    // Her dress
    lined(at(12.5, 0), oneOf(['red', 'teal', 'blue']), 'M 0 17 L 3 18.5 Q 5.6 20 6 24.5 L 0 24.5');
    const child = pen.at(0, oneOf([-2, -3]));
    head(child, skin, 'none');
    fringe(child, hair);
    features(child, 'lashes');
    // Each plait is a string of knots that ends in a tuft
    for (const [x, sway] of [[3, oneOf([-0.3, -0.6])], [22, oneOf([0.3, 0.6])]]) {
      const plait = fill(hair).solid();
      for (const knot of [0, 1, 2]) plait.oval(x + sway * knot, 9.6 + 4 * knot, 2, 2.2);
      plait.poly([x + 2.4 * sway, 19.4, x + 3 * sway + 2.4, 24, x + 3 * sway - 2.4, 24]);
    }
  },
});
