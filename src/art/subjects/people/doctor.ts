import { subject } from '../kit.js';
import { complexion, eyes, head, mouth, sitting } from './portrait-parts.js';

export const doctor = subject({
  id: 'doctor',
  title: 'Doctor',
  setting: 'plain',
  leastSide: 20,
  dealtFrom: 23,
  detailed(pen) {
    const { fill, cut, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen, 0, -1);
    // A coat, with a stethoscope round the neck
    fill(oneOf(['teal', 'blue'])).solid().poly(`M ${oneOf([2, 3])} 26.4 Q 3 20 9 19 L 16 19 Q 22 20 22 26.4`);
    cut('white').poly([10, 19, 15, 19, oneOf([14, 15]), 27, oneOf([10, 11]), 27]);
    cut('silver').line(0.8, [7.5, 21.5, 6.5, 23]).oval(6.5, 23.5, 1.4).line(0.8, [17.5, 21.5, 18.5, 24.5]);
    head(pen.at(0, -1), skin);
    // Hair and the head mirror
    fill(hair).poly('M 4 11 C 1 0 23 0 20.6 9 L 8.4 9 L 6.4 12');
    fill('black').oval(14.5, 4.5, 3.5);
    cut('white').oval(14.5, 4.5, 2.5);
    fill('grey').solid().oval(14.5, 4.5, 0.5);
    eyes(pen, 'round');
    mouth(pen.at(0, -1));
  },
});
