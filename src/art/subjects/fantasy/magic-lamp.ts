import { arc, subject } from '../kit.js';

export const magicLamp = subject({
  id: 'magic-lamp',
  title: 'Magic lamp',
  setting: 'plain',
  leastSide: 17,
  dealtFrom: 20,
  detailedFrom: 20,
  draw({ fill, cut }) {
    fill('gold').oval(9, 14, 6, 3.2).poly([12, 12, 16, 12, 21, 8.6, 18, 13.6, 13, 16.6])
      .poly([5, 20.4, 8, 17, 10, 17, 13, 20.4]).ring(1.3, 1.8, 12.6, 2.4);
    fill('orange').poly(arc(9, 11, 3, 2.6, -0.25, 0.25)).oval(9, 7.6, 1.1);
    cut('red').line(0.9, [5.6, 13, 12.4, 13]);
    fill('purple').curve(1, [20, 6.4, 20, 4, 14, 3.4, 13, 0.6], 2.4);
  },
  detailed({ fill, part, cut, frame, oneOf }) {
    frame(0, 0, 25, 25);
    const brass = oneOf(['gold', 'orange']);
    // Smoke from the spout
    const puff = oneOf([9, 12]);
    fill('purple').solid().line(1.2, 'M 23.5 10 Q 24 5 17 5', 2.4).oval(puff + 3, 3, 4, 3).oval(puff - 1.6, 3.4, 3, 2);
    // Handle, foot, bowl and spout
    fill(brass).solid().ring(1.6, 3.6, 15.6, 2.8, 3).poly('M 6 25 Q 10 23 10 20 L 14 20 Q 14 23 18 25');
    fill(brass).poly('M 5 14 L 17 14 Q 20 14 21.6 10 L 25 10 Q 22 21.6 12 22 Q 5 22 5 14');
    cut('red').line(0.8, [8, 17.5, 16, 17.5]);
    // Lid
    part('orange').solid().poly('M 7 14 Q 11.5 7.6 16 14').oval(11.5, 9.6, 1.5);
  },
});
