import { subject } from '../kit.js';

export const treasureChest = subject({
  id: 'treasure-chest',
  title: 'Treasure chest',
  setting: 'plain',
  leastSide: 16,
  detailedFrom: 20,
  draw({ fill, cut }) {
    fill('brown').poly([-10, 9, -9, 3, -6, 1, 6, 1, 9, 3, 10, 9]).box(-10, 10.2, 10, 18);
    cut('gold').both().poly([4.4, 2.6, 6.6, 2.8, 8, 4.6, 8.4, 7.6, 4.4, 7.6]).box(4.4, 11.6, 8.4, 16.4);
    fill('gold').box(-3, 6, 3, 14);
    cut('black').oval(0, 9, 1.7).box(-0.7, 9, 0.7, 13);
  },
  detailed({ fill, pale, cut, frame, oneOf }) {
    frame(0, 0, 25, 25);
    const wood = oneOf(['brown', 'tan']);
    const right = oneOf([18, 19]);
    // The lid, thrown back
    fill('brown').solid().poly(`M 6 12 L 3 5 Q 4 ${oneOf([1, 2])} 8 1.6 L 19 0 Q 23 0 23.6 3 L 22 11`);
    cut('tan').line(0.8, [7.5, 4.5, 20.5, 2.5]);
    // A heap of coins
    pale('yellow', 'brown').oval(7, 12, 4.5, 3.5).oval(12.5, 10, 4.5, 4).oval(17.5, 11.5, 4, 3.5);
    cut('orange').line(0.8, [11.5, 9.5, 13.5, 9.5]).line(0.8, [15.5, 11.5, 17.5, 11.5]).line(0.8, [7.5, 11.5, 9.5, 11.5]);
    // The box: its side, its front, two bands and the lock
    fill('brown').solid().poly([right - 1, 13, 22.6, 11, 22.6, 20, right - 1, 24.6]);
    pale(wood, 'brown').poly([1, 13, right, 13, right, 25, 2, oneOf([23, 25])]);
    fill('gold').solid().line(0.8, [4.5, 14, 4.5, 23]).line(0.8, [15.5, 14, 15.5, 24]);
    fill('black').oval(10, 17.5, 2, 1.6).box(9, 18, 11, 21);
  },
});
