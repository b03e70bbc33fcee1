import { subject } from '../kit.js';

export const seahorse = subject({
  id: 'seahorse',
  title: 'Seahorse',
  setting: 'underwater',
  leastSide: 17,
  dealtFrom: 25,
  detailedFrom: 20,
  draw({ fill, eye, vary, oneOf }) {
    const skin = oneOf(['gold', 'orange', 'pink']);
    fill(skin).solid().oval(6.5, 3.3, 3, 2.5).line(1.6, [8, 3.8, 12.5, vary(4, 6)]).poly([3.5, 3, 3.3, -0.5, 7, 1.2]);
    fill(skin).solid().line(3, [5, 4, 5, 8]).oval(6.6, 10, 3.3, 3.4)
      .curve(3, [6, 12, 4, 16, 5.5, 20, 10, 19.5, 10, 16, 8, 16.3], 1);
    fill('red').solid().poly([4, 10, 0.5, 7.5, 0.5, 12.5]);
    eye(6.8, 3, 0.55);
  },
  detailed({ fill, cut, eye, oneOf }) {
    const skin = oneOf(['gold', 'orange', 'pink']);
    // Weed on the sea bed
    fill('pine').solid().leaf(20, 26, 23.5, 12.5, 3.2).box(oneOf([3, 6, 9]), 24.6, 24, 26);
    const fins = fill('red').solid().poly('M 7 12 L 1 9.5 Q -0.5 13.5 1.5 17 L 7 15');
    fins.poly('M 6 8 L 2.5 5.5 L 6 4 L 4.5 0.5 L 9 1.5 L 10.5 -1.5 L 13 2');
    fill('brick').solid().line(3.2, 'M 7.5 15 C 4 22 10 24.5 14 22.8 C 17 20.5 14 18.5 12.5 20', 1.2); // tail
    fill(skin)
      .poly(`M 6 7 C 5 0 15 -1 16 4.5 L 22 ${oneOf([4.5, 5.5])} L 22 9 L 12.5 8.8 C 18 12 15 17 8 18 Q 4 14 6 7`);
    cut('brick').line(1, 'M 11.5 13 L 15 13');
    eye(11.8, 4.8, 1);
  },
});
