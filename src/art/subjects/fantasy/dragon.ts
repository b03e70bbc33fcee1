import { subject } from '../kit.js';

export const dragon = subject({
  id: 'dragon',
  title: 'Dragon',
  setting: 'plain',
  leastSide: 17,
  dealtFrom: 20,
  detailedFrom: 20,
  draw({ fill, eye, oneOf }) {
    const scales = oneOf(['green', 'red', 'teal']);
    fill('orange').poly([9.6, 13, 8.6, 5, 6, 0, -1, 5, 2.4, 5.6, 1.4, 9, 4.6, 8.4, 5.4, 12]);
    fill(scales).oval(9, 14.4, 4.6, 2.8).curve(3.2, [11, 14, 13.6, 10, 12.4, 5], 2.4)
      .poly([11.2, 3, 15, 2.4, 20.6, 3.4, 20.6, 5, 15, 5.6, 19.4, 8.4, 18, 9, 12, 6.6]);
    fill(scales).curve(2.6, [6, 15, 2, 18, -1, 16, -0.6, 13], 1).line(1.9, [7, 16, 6.4, 20, 8, 20])
      .line(1.9, [11.6, 16, 12.4, 20, 14.4, 20]);
    fill('gold').line(1.2, [12.6, 3, 11, 0]).poly([-2.4, 14, -0.6, 10.8, 1.4, 14])
      .line(1.2, [13, 12, 16.6, 12, 16.6, 13.4]);
    eye(14, 4);
  },
  detailed({ fill, cut, eye, frame, chance, oneOf }) {
    frame(0, 0, 25, 25);
    const scales = oneOf(['green', 'red', 'teal']);
    // Wing
    fill('purple').solid().poly(`M 12 17 Q 11 7 ${oneOf([7, 8])} 2 Q 2 3 -0.4 9 Q 4 6 3.4 12.6 Q 8 9 7.6 17`);
    // Horns
    fill('gold').solid().poly([13.6, 5.4, 11, -0.4, 15.4, 2.4, 15.6, -0.4, 18.6, 3]);
    // Tail, body, legs, neck and head
    const body = fill(scales).line(3, 'M 9 20 Q 2 24 1.6 17', 1).poly([0, 18, 1.6, 14, 4, 18]).oval(12.5, 18.5, 6, 4.5);
    body.poly([8, 20, 12, 20, 12, 23, 13, 25, 8, 25]).poly([14, 20, 18, 19, 18, 23, 20, 25, 15, 25]);
    body.poly('M 12 16 Q 15 12 13 7 C 12 1 19 0.6 20 4 L 24 4 Q 26 7 24 9 L 19 10.4 Q 18 12 19 15 L 18 20');
    eye(17, 5.4, 1);
    cut('black').line(0.8, [20.5, 7.5, 24.5, 7.5]);
    if (chance(0.5)) fill(scales).solid().line(2, [18.4, 15.4, 21.6, 16, 22, 14]);
  },
});
