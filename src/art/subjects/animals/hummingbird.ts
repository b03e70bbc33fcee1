import { subject } from '../kit.js';

export const hummingbird = subject({
  id: 'hummingbird',
  title: 'Hummingbird',
  setting: 'air',
  leastSide: 16,
  dealtFrom: 20,
  detailedFrom: 20,
  draw({ fill, tint, eye, vary, oneOf }) {
    const coat = oneOf(['teal', 'green']);
    const lift = vary(0, 3);
    fill('purple').solid().leaf(9.5, 10.5, lift, 0, 4.6);
    fill(coat).solid().line(4.8, [11, 10, 8.6, 13.5], 3.6).oval(12.6, 7.3, 2.6)
      .poly([8.6, 12, 2, 18, 5.3, 17.3, 6, 20.5, 10, 14]);
    fill('black').line(1, [15, 7.3, 21, 7.3]);
    fill('pink').solid().from(18).poly([18.5, 12, 22, 12, 20.3, 15.5]);
    fill('green').solid().from(18).line(0.9, [20.3, 15, 20.3, 20]);
    tint('red').oval(13, 10, 1.8, 1.3);
    eye(12.8, 7, 0.5);
  },
  detailed({ fill, part, tint, eye, oneOf }) {
    const coat = oneOf(['teal', 'lime', 'green']);
    // A flower
    fill('pine').solid().line(1.2, 'M 23 13 Q 24 19 21.5 24.5').leaf(22, 23.5, 15.5, 18.5, 3);
    fill('pink').solid().poly('M 19.5 10 L 21.5 11.5 L 23 9.5 L 24.5 11.5 L 26.5 10 C 26.5 17 19.5 17 19.5 10');
    part('purple').solid().poly(`M 10 10 Q 9 2 ${oneOf([0, 2])} 0 Q 0 10 7 14`); // wing
    part(coat).oval(13, 6.5, 4).poly('M 9.5 7 Q 7 12 4.5 19.5 C 12 19 16 14 15.8 8');
    fill('navy').solid().poly('M 6.5 15 L 0 22 L 3.5 21.5 L 3.5 25 L 9.5 17.5'); // tail
    fill('black').line(1.1, 'M 16.5 6.3 L 23.5 6.3');
    tint('red').oval(14.5, 11, 2, 1.6);
    eye(13.5, 6, 0.8);
  },
});
