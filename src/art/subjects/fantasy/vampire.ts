import { subject } from '../kit.js';
import { collar, fine, sitting } from '../people/portrait-parts.js';

export const vampire = subject({
  id: 'vampire',
  title: 'Vampire',
  setting: 'plain',
  leastSide: 20,
  themes: ['halloween'],
  detailed(pen) {
    const { fill, pale, at, oneOf } = pen;
    sitting(pen);
    // The cape and its high collar
    fill(oneOf(['red', 'purple'])).solid().poly([0, oneOf([12, 14]), 12.5, 19, 25, 13, 20.4, 22, 23, 27, 2, 27, 4.6, 22]);
    collar(pen);
    pale('lilac').poly('M 5 8 C 5 1 20 1 20 8 L 23 7 L 20 14 C 20 25 5 25 5 14 L 1.6 7');
    // A widow's peak
    fill('black').poly('M 4.6 10 C 1 -3 24 -3 20.4 10 Q 19 3 16 4.6 L 13 8 L 10 4.6 Q 6.6 3 6.4 10');
    const face = at(13, 0);
    face.fill('black').both().oval(3, 12, 1).line(fine(pen), [4.4, 9.5, 1.6, 11.4]);
    // A grin with fangs
    face.fill('brick').solid().both().line(0.9, [4.4, 14.6, 3.4, 15.5, 0, 15.5]).poly([1, 16, 3.2, 16, 2.5, 19]);
  },
});
