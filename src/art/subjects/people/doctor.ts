import { subject } from '../kit.js';
import { complexion, fine, sitting } from './portrait-parts.js';

export const doctor = subject({
  id: 'doctor',
  title: 'Doctor',
  setting: 'plain',
  leastSide: 20,
  dealtFrom: 23,
  detailed(pen) {
    const { fill, pale, cut, at, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen);
    // A coat, with a stethoscope round the neck
    pale('white', 'grey').poly(`M ${oneOf([0, 1, 2])} 25.4 Q 1 17 8 16 L 17 16 Q 24 17 ${oneOf([23, 24, 25])} 25.4`);
    const tube = fill('slate').solid().line(fine(pen), 'M 8.5 16 L 8.5 19 Q 12.5 24 16.5 19 L 16.5 16');
    tube.line(fine(pen), [12.5, 21.5, 12.5, 22.5, 18, 22.5]).oval(19, 21.5, 1.5);
    pale(skin).oval(12.5, 10.5, 7.5, 7.5);
    fill(hair).solid().poly('M 4.6 11 C 1 -0.6 23 -0.6 20.4 9 L 18 7 L 8.4 7 L 6.4 11');
    at(oneOf([12.5, 13.5]), 0).fill('black').both().oval(2.5, 10, 1).line(fine(pen), [2, 13.5, 1, 14.5, 0, 14.5]);
    // Head mirror
    const mirror = oneOf([12.5, 14.5]);
    fill('black').oval(mirror, 3.5, 3.5);
    cut('white').box(6, 5, 10, 6).oval(mirror, 3.5, 2.5);
    fill('grey').solid().oval(mirror, 3.5, 0.6);
  },
});
