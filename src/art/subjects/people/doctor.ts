import { subject } from '../kit.js';
import { complexion, fine } from './portrait-parts.js';

export const doctor = subject({
  id: 'doctor',
  title: 'Doctor',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, pale, cut, at, frame, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    frame(0, 0, 25, 25);
    // A white coat with a stethoscope
    pale('white', 'grey').poly(`M ${oneOf([0, 1])} 28 Q 1 17 8 16 L 17 16 Q 24 17 24 28`);
    fill('slate').solid().line(fine(pen), 'M 7.5 16 L 7.5 20').oval(7.5, 22, 1.6);
    fill('slate').solid().line(fine(pen), [17.5, 16, 17.5, 19.5]);
    fill('slate').solid().line(fine(pen), [15.5, 23.5, 15.5, 20.5, 17.5, 19.5, 19.5, 20.5, 19.5, 23.5]);
    fill('blue').solid().poly([10, 16, 15, 16, 12.5, oneOf([21, 23])]);
    pale(skin).oval(12.5, 9.5, 6.5, 7.5).oval(6, 10.5, 2);
    fill(hair).solid().poly('M 5 10 C 2 -1.6 22 -1.6 19.4 8 L 18 6 L 8.4 6 L 7 10');
    at(13, 0).fill('black').both().oval(2, 9.5, 0.9).line(fine(pen), [1.6, 12.5, 1, 13.5, 0, 13.5]);
    // Head mirror
    cut('white').box(6, 4, 19, 5);
    pale('silver').oval(15.5, 3.5, 3);
    fill('black').oval(15.5, 3.5, 0.8);
  },
});
