import { subject } from '../kit.js';
import { complexion, fine, lined } from '../people/portrait-parts.js';

export const angel = subject({
  id: 'angel',
  title: 'Angel',
  setting: 'plain',
  leastSide: 14,
  themes: ['christmas'],
  draw({ at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const figure = at(7.5, 0);
    figure.fill('azure').solid().both().poly([2, 9, 5, 6, 7.6, oneOf([3, 4]), 7.4, 9, 5, 12]);
    figure.fill('gold').solid().both().poly([0, 8, 1.6, 8, 5, 15, 0, 15]);
    figure.cut('white').both().line(0.8, [2.4, 9.5, 3.4, 11.5]);
    figure.fill('skin').solid().oval(0, 6, 2.5, 2);
    figure.fill('orange').solid().both().box(0, 0, 2.5, 1).box(2.5, 0, 3.5, 3).box(0, 2, 2.5, 3);
  },
  detailed(pen) {
    const { fill, part, at, frame, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    frame(0, 0, 25, 25);
    const middle = at(12.5, 0);
    // Wings
    const tip = oneOf([4, 5, 6, 7, 8]);
    middle.fill('azure').both().poly(`M 3 16 Q 7 ${tip + 5} 12 ${tip} Q 13 13 11 15 Q 11.6 19 8.6 19 Q 8 22 4 20`);
    // Gown
    const sway = oneOf([-3, -2, 2, 3]);
    part('gold').solid().poly(`M 10 15 L 15 15 L ${18.6 + sway} 23 Q 12.5 27 ${6.4 + sway} 23`);
    // Hair, face and halo
    fill(hair).solid().oval(12.5, 10.5, 6.5, 5.5);
    lined(middle, skin, 'M 0 6.5 L 5 9 L 5 13 Q 5 16.5 0 16.5');
    middle.fill('black').both().oval(2, 11, 0.6, 0.9).line(fine(pen), [2, 13.4, 1, 14.4, 0, 14.4]);
    at(12.5, 0).fill('gold').solid().both().line(fine(pen), [0, 0.5, 3.6, 0.5, 5, 2, 3.6, 3.5, 0, 3.5]);
  },
});
