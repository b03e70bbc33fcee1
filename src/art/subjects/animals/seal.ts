import { BRIGHT, subject } from '../kit.js';

export const seal = subject({
  id: 'seal',
  title: 'Seal',
  setting: 'plain',
  leastSide: 17,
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
  detailed({ fill, part, cut, eye, chance, oneOf }) {
    const coat = oneOf(['silver', 'grey']);
    fill(oneOf(['red', 'blue', 'orange'])).solid().oval(20.5, 4, 4); // ball
    cut('white').oval(19.3, 2.8, 1);
    fill('slate').solid().poly('M 4 19 L -1 13.5 L 3 14.5 L 5.5 11.5 L 6 19'); // tail
    fill(coat).poly(`M 20.5 8 Q 21.5 11 19 13.5 C 23 19 20 24.5 14 24.5 C 7 24.5 3 23 3 17 Q 9 21 10 14
      C 8.5 8 14 6.5 20.5 8`);
    part('slate').solid()
      .poly(chance(0.5) ? 'M 14 18 Q 14 24 17 25.5 L 23.5 25.5 Q 18 22 17 18' : 'M 16.5 18 Q 16 25 9 25.5 Q 13 22 13.5 18');
    fill('black').oval(20, 9, 1.2);
    eye(14.8, 11, 1);
  },
});
