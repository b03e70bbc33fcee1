import { star, subject } from '../kit.js';
import { complexion } from '../people/portrait-parts.js';

export const fairy = subject({
  id: 'fairy',
  title: 'Fairy',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 23,
  dealtFrom: 23,
  draw({ fill, part }) {
    fill('azure').leaf(7, 8, -1, 0, 5.6).leaf(7, 9, -1, 14, 4);
    part('pink').poly([8, 6, 11, 6, 11, 10, 14.6, 15.6, 4.6, 15.6, 8, 10]);
    fill('skin').oval(9.6, 3, 2.4).line(1.2, [10, 7, 14.6, 8.4]).line(1.3, [8.4, 15, 7, 21])
      .line(1.3, [11, 15, 11, 21]);
    fill('gold').line(0.9, [14.6, 8.4, 17, 3]).poly(star(17.4, 2.6, 3.4, 1.5, 5));
  },
  detailed(pen) {
    const { fill, pale, at, frame, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    frame(0, 0, 25, 25);
    // Wings
    pale('sky', 'blue').poly('M 11 14 C 0 14 -2 4 1.6 3.4 C 6 3 9 9 11 14')
      .poly('M 11 13 C 2 12 0 20 3 20.6 Q 8 20 11 13');
    // Legs and dress
    fill(skin).solid().line(1.8, [11, 20, oneOf([8, 10]), 24.2]).line(1.8, [15, 20, 15, 24.2]);
    fill(oneOf(['pink', 'purple'])).solid()
      .poly([11, 11, 15, 11, 15, 15, 19.6, 20.6, 16, 20, 13, 21.6, 10, 20, 7, 20.6, 11, 15]);
    // Hair in a bun, and her face
    fill(hair).solid().oval(12.5, 6, 5.5, 4.5).oval(9, 2, 2);
    pale(skin).poly('M 8.6 5 L 14 3.6 L 18 4.6 L 18 8 C 18 13.6 8.6 13.6 8.6 8');
    at(13.5, 0).fill('black').both().box(1, 6.4, 2, 8).box(0, 9.2, 0.6, 10);
    // Her arm and wand
    fill(skin).solid().line(1.6, [15, 13.4, 20.6, 14.4]);
    fill('gold').solid().line(0.9, [21.5, 15, 21.5, 7]).poly(star(21.5, oneOf([4.5, 5.5]), 3.8, 1.7, 5));
  },
});
