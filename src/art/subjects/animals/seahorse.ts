import { subject } from '../kit.js';

export const seahorse = subject({
  id: 'seahorse',
  title: 'Seahorse',
  setting: 'underwater',
  leastSide: 17,
  detailedFrom: 20,
  draw({ fill, eye, texture, vary, oneOf }) {
    const skin = oneOf(['gold', 'orange', 'pink']);
    fill(skin).oval(6.5, 3.3, 3, 2.5).line(1.6, [8, 3.8, 12.5, vary(4, 6)]).poly([3.5, 3, 3.3, -0.5, 7, 1.2]);
    fill(skin).line(3, [5, 4, 5, 8]).oval(6.6, 10, 3.3, 3.4)
      .curve(3, [6, 12, 4, 16, 5.5, 20, 10, 19.5, 10, 16, 8, 16.3], 1);
    fill('red').poly([4, 10, 0.5, 7.5, 0.5, 12.5]);
    texture('bands', 'cream').from(18).box(6, 7, 10, 14);
    eye(6.8, 3, 0.55);
  },
  detailed({ fill, cut, eye, oneOf }) {
    const skin = oneOf(['gold', 'orange', 'pink']);
    fill('pine').solid().line(1.8, 'M 22 24.5 C 19 21 25 18 22 13'); // weed
    const fins = fill('red').solid().poly('M 7 12 L 1 9.5 Q -0.5 13.5 1.5 17 L 7 15');
    fins.poly('M 6 8 L 2.5 5.5 L 6 4 L 4.5 0.5 L 9 1.5 L 10.5 -1.5 L 13 2');
    fill('brick').solid().line(3, 'M 8.5 17 C 5 23 11 26 14.5 23.8 C 17 21 13 19.5 12 21.3', 1.2); // tail
    fill(skin)
      .poly(`M 6 7 C 5 0 15 -1 16 4.5 L 22 ${oneOf([4.5, 5.5])} L 22 9 L 12.5 8.8 C 18 12 16 18 8 19 Q 4 14 6 7`);
    cut('brick').line(1, 'M 11.5 12.5 L 15 12.5').line(1, 'M 10.5 15 L 14 15');
    eye(11.8, 4.8, 1);
  },
});
