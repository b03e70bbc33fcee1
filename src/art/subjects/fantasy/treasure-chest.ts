import { subject } from '../kit.js';

export const treasureChest = subject({
  id: 'treasure-chest',
  title: 'Treasure chest',
  setting: 'plain',
  leastSide: 16,
  draw({ fill, cut }) {
    fill('brown').poly([-10, 9, -9, 3, -6, 1, 6, 1, 9, 3, 10, 9]).box(-10, 10.2, 10, 18);
    cut('gold').both().poly([4.4, 2.6, 6.6, 2.8, 8, 4.6, 8.4, 7.6, 4.4, 7.6]).box(4.4, 11.6, 8.4, 16.4);
    fill('gold').box(-3, 6, 3, 14);
    cut('black').oval(0, 9, 1.7).box(-0.7, 9, 0.7, 13);
  },
});
