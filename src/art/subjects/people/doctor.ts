import { subject } from '../kit.js';
import { complexion, eyes, fine, head, lined, mouth, sitting } from './portrait-parts.js';

export const doctor = subject({
  id: 'doctor',
  title: 'Doctor',
  setting: 'plain',
  leastSide: 20,
  dealtFrom: 23,
  detailed(pen) {
    const { fill, at, chance, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen, 0, -1);
    // A coat, with a stethoscope round the neck
    const reach = oneOf([10, 11, 12]);
    const seam = `M 4 19.5 Q ${reach} 20 ${reach} 25.5`;
    lined(at(12.5, 0), 'white', chance(0.5) ? `${seam} L 0 25.5` : `${seam} L ${reach} 27 L 0 27`);
    const tube = fill('teal').solid().line(fine(pen), [7.5, 20, 7.5, 23]).oval(7.5, 24, 2);
    tube.line(fine(pen), [17.5, 20, 17.5, 22.5]).line(fine(pen), [15.5, 25.5, 15.5, 22.5, 19.5, 22.5, 19.5, 25.5]);
    head(pen.at(0, -1), skin);
    // Hair and the head mirror
    fill(hair).poly('M 4 11 C 1 0 23 0 20.6 9 L 8.4 9 L 6.4 12');
    lined(at(14.5, 0), 'white', [0, 1.5, 2, 1.5, 3, 2.5, 3, 6.5, 2, 7.5, 0, 7.5]);
    fill('grey').solid().oval(14.5, 4.5, 0.5);
    eyes(pen, 'round');
    mouth(pen.at(0, -1));
  },
});
