import { subject } from '../kit.js';
import { lined, sitting } from '../people/portrait-parts.js';

export const vampire = subject({
  id: 'vampire',
  title: 'Vampire',
  setting: 'plain',
  leastSide: 20,
  themes: ['halloween'],
  detailed(pen) {
    const { fill, at, oneOf } = pen;
    sitting(pen);
    // The high collar of his cape
    const [left, right] = [oneOf([11, 13]), oneOf([11, 13])];
    fill(oneOf(['red', 'purple'])).solid().poly([0, left, 12.5, 15, 25, right, 21, 20, 12.5, oneOf([24, 25.6]), 4, 20]);
    lined(at(12.5, 0), 'lilac', 'M 0 3 Q 8 3 8 9 L 8 14 Q 8 22.5 0 22.5');
    // A widow's peak
    fill('black').poly('M 3.6 12 C -0.6 -3.6 25 -3.6 21.2 10 Q 20 4 17 5 L 13.5 8 L 10 5 Q 6.6 4 6.4 12');
    const face = at(13.5, 0);
    face.fill('black').both().poly([1.4, 11, oneOf([4.4, 5]), 9, 4, 13, 1.6, 13]);
    // A grin with fangs
    face.fill('brick').solid().both().box(0, 15, oneOf([3.5, 4.5]), 16).box(1.5, 16, 3.4, 17.4)
      .line(0.8, [2, 17, 2, 18.5]);
  },
});
