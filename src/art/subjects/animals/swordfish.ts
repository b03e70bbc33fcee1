import { subject } from '../kit.js';

export const swordfish = subject({
  id: 'swordfish',
  title: 'Swordfish',
  setting: 'underwater',
  leastSide: 18,
  draw({ fill, eye, oneOf }) {
    // It leaps, so that its length lies along the diagonal.
    const skin = fill(oneOf(['navy', 'blue'])).solid()
      .poly('M 3 17 C 1 9 7 4.5 15 4.5 Q 14 10 9 11.5 Q 5.5 13 4.8 17');
    skin.poly([4, 15.5, -0.5, 19.5, 4, 18.5, 9, 20]).poly([8, 11, 9.5, 15.5, 11.5, 10]); // tail and fin
    fill('teal').solid().poly(`M 3.5 10 L 0.5 7 L 4 6 L ${oneOf([4, 5])} 0.5 Q 8.5 2 10 6`); // sail
    fill('grey').solid().line(1.3, [14, 5, 21, 1.5]);
    eye(11.5, 7, 0.55);
  },
});
