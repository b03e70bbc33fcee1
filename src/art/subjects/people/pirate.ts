import { subject } from '../kit.js';

export const pirate = subject({
  id: 'pirate',
  title: 'Pirate',
  setting: 'plain',
  leastSide: 16,
  draw({ fill, cut }) {
    fill('black').both().poly([0, 0, 4, 0.6, 7, 5, 10.4, 5, 9, 8.6, 0, 8.6]);
    cut('white').line(1, [-2, 2.6, 2, 6.6]).line(1, [2, 2.6, -2, 6.6]);
    fill('brown').oval(0, 13.4, 7, 7.4);
    cut('skin').poly([-5.6, 9, 5.6, 9, 5.6, 14, 3, 15.6, -3, 15.6, -5.6, 14]).box(-2, 17, 2, 18.2);
    fill('black').oval(2.6, 12, 2.1).line(1, [-1, 9, 6, 12]).oval(-2.8, 12, 0.9);
    fill('gold').ring(1, -8, 15, 1.4);
  },
  detailedFrom: 20,
  detailed({ fill, pale, cut, eye, frame, vary, oneOf, chance }) {
    frame(0, 0, 25, 25);
    fill(oneOf(['navy', 'red'])).poly('M 1 27 C 2 22 6 21 9 20 L 17 20 C 21 21 23 23 24 27');
    pale('skin').oval(5.5, 13.5, 2, 2.4);
    pale('skin').poly('M 6 7 L 20 7 C 21 13 21 17 18.5 20.5 C 16 23 11 23 8.5 20.5 C 6 18 6 13 6 7');
    if (chance(0.5)) fill('black').poly('M 6.5 15 C 9 21 18 22 20.5 16 C 21 22 17 24.5 14 24.5 C 10 24.5 6 21 6.5 15');
    fill(oneOf(['navy', 'brown'])).poly(`M 0.5 ${vary(8, 10)} C 2 5 5 6 7 2 C 10 -1 16 -1 19 2 C 21 5 23 4 24.6 7 C 18 9 8 9 0.5 10`);
    cut('gold').line(0.7, [11, 2, 15, 6]).line(0.7, [15, 2, 11, 6]);
    fill('black').oval(17, 12, 2).line(0.9, [13, 8.5, 17, 12]);
    eye(10.5, 12, 1);
    cut('brown').line(0.9, 'M 14.5 14 L 14.5 15.5 L 13 15.5').line(0.9, 'M 10.5 17.5 Q 13 19.5 16.5 18');
  },
});
