import { subject } from '../kit.js';
import { complexion } from '../people/portrait-parts.js';

export const angel = subject({
  id: 'angel',
  title: 'Angel',
  setting: 'plain',
  leastSide: 14,
  themes: ['christmas'],
  draw({ fill, part }) {
    fill('azure').both().poly([2, 10, 6, 5.6, 10.4, 4, 10, 10, 7, 14.6, 3, 13]);
    part('gold').poly([-2, 9.6, 2, 9.6, 6.4, 21, -6.4, 21]);
    fill('skin').oval(0, 6.6, 2.5);
    fill('orange').ring(1, 0, 1, 3.8, 1.5);
  },
  detailed(pen) {
    const { fill, pale, cut, at, frame, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    frame(0, 0, 25, 25);
    const middle = at(12.5, 0);
    // Wings
    const tip = oneOf([5, 7]);
    middle.fill('azure').solid().both().poly(`M 3 16 Q 7 ${tip + 5} 12 ${tip} Q 13 13 11 15 Q 11.6 19 8.6 19 Q 8 22 4 20`);
    // Gown
    const sway = oneOf([-2, 2]);
    pale('white', 'gold').poly([10, 14, 15, 14, 19.6 + sway, 25, 5.4 + sway, 25]);
    cut('gold').line(0.8, [12.5 + sway / 4, 20, 12.5 + sway / 2, 24]);
    // Hair, face and halo
    fill(hair).solid().oval(12.5, 10.5, 6.5, 5.5);
    pale(skin).poly('M 7 9 L 12.5 7 L 18 9 L 18 13 C 18 18.6 7 18.6 7 13');
    middle.fill('black').both().oval(2, 11, 0.6, 0.9).line(0.8, [2, 13.5, 1, 14.5, 0, 14.5]);
    fill('gold').solid().ring(0.9, 12.5 + sway / 2, 2.5, 4.5, 1.5);
  },
});
