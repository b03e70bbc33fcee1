import { star, subject } from '../kit.js';

export const crystalBall = subject({
  id: 'crystal-ball',
  title: 'Crystal ball',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 20,
  draw({ fill, part, cut, oneOf }) {
    fill(oneOf(['purple', 'blue'])).oval(0, 8, 8);
    cut('white').poly(star(2, 8, 4.4, 1.3, 4)).curve(1.1, [-5.4, 8, -5, 4, -2, 2.6]);
    part('gold').poly([-5, 15.6, 5, 15.6, 8, 21, -8, 21]);
  },
  detailed({ part, cut, at, frame, oneOf }) {
    frame(0, 0, 25, 25);
    const stand = at(12.5, 0);
    stand.fill('brown').solid().both().poly(`M 0 17 L 7.4 17 L 5.4 21 Q 6 23 ${oneOf([8.4, 9.6])} 25.2 L 0 25.2`);
    stand.cut('gold').box(-4.5, 22, 4.5, 23);
    part(oneOf(['purple', 'blue', 'azure'])).oval(12.5, 10, 10);
    // A moon and a star in the glass
    cut('night').poly('M 11.6 3.6 C 3 5 4 17 13.6 15.6 C 8 14 7.6 7 11.6 3.6');
    cut('night').poly(star(oneOf([15.5, 16.5]), oneOf([8.5, 9.5]), 3.8, 1.3, 4));
  },
});
