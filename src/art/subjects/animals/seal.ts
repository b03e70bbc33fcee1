import { BRIGHT, subject } from '../kit.js';

export const seal = subject({
  id: 'seal',
  title: 'Seal',
  setting: 'plain',
  leastSide: 17,
  dealtFrom: 20,
  detailedFrom: 20,
  themes: ['winter'],
  draw({ fill, cut, eye, oneOf }) {
    const coat = oneOf(['grey', 'slate']);
    fill(coat).curve(6.4, [13, 10, 14.5, 17, 9, 17.5], 5).curve(5, [10, 17.3, 4, 18, 2.5, 14], 1.8).oval(13, 9.3, 3.2);
    fill(coat).line(2.8, [14, 8.5, 16.5, 6.3], 1.6).poly([2.6, 15.3, -1, 12, 2.5, 12.8, 5, 11])
      .poly([13, 16, 20, 20, 12, 20]);
    fill(oneOf(BRIGHT)).oval(17, 2, 3);
    cut('white').oval(16.2, 1.3, 0.7);
    eye(13.6, 8.6, 0.55);
  },
  detailed({ fill, pale, eye, oneOf }) {
    const coat = oneOf(['silver', 'grey']);
    pale('yellow').oval(20.5, 4.2, 4.2); // ball
    fill(oneOf(['red', 'blue'])).solid().box(16.8, 3.3, 24.3, 5.2);
    fill('slate').solid().poly('M 3.5 19 L -1 13 L 3 14 L 6 11.5 L 6 19'); // tail
    fill(coat).poly(`M 21 8.5 Q 22 12 18.5 14.5 C 22 19 20 24.5 14 24.5 C 7 24.5 2.5 23 3 17 Q 9 21 9.5 14
      C 8.5 8 14 7 21 8.5`);
    fill('slate').solid().poly(`M 13.5 19 Q 13.5 24 16 25.3 L ${oneOf([23, 24.5])} 25.3 Q 19 22 16.5 19`); // flipper
    fill('black').oval(20.5, 9.5, 1.2);
    eye(14.5, 11.5, 1);
  },
});
