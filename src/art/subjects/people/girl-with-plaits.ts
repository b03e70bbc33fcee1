import { subject } from '../kit.js';
import { clothes, complexion, features, fringe, head, sitting } from './portrait-parts.js';

export const girlWithPlaits = subject({
  id: 'girl-with-plaits',
  title: 'Girl with plaits',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen);
    clothes(pen.at(0, -2), oneOf(['red', 'teal', 'blue']), 'none', 'bow');
    const child = pen.at(0, -2);
    head(child, skin, 'none');
    fringe(child, hair);
    features(child, 'lashes');
    // Each plait is a string of knots that ends in a tuft
    for (const [x, sway] of [[3, oneOf([0, -0.4])], [22, oneOf([0, 0.4])]]) {
      const plait = fill(hair).solid();
      for (const knot of [0, 1, 2]) plait.oval(x + sway * knot, 10 + 4 * knot, 2, 2.2);
      plait.poly([x + 2.4 * sway, 19.4, x + 3 * sway + 2.4, 24, x + 3 * sway - 2.4, 24]);
    }
  },
});
