import { subject } from '../kit.js';

export const dice = subject({
  id: 'dice',
  title: 'Dice',
  setting: 'plain',
  leastSide: 12,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['red', 'blue', 'green'])).solid().both().poly([0, 0, 6.3, 0, 7.5, 1.2, 7.5, 13.8, 6.3, 15, 0, 15]);
    const corners = [[-4, 3.5], [4, 11.5], [4, 3.5], [-4, 11.5]].slice(0, oneOf([2, 4, 4]));
    for (const [x, y] of [[0, 7.5], ...corners]) cut('white').oval(x, y, 1.5);
  },
  sprites: {
    key: { r: 'red', w: 'white' },
    blocks: [`
      rrrrrrrrrr
      rWWrrrrWWr
      rWWrrrrWWr
      rrrrrrrrrr
      rrrrWWrrrr
      rrrrWWrrrr
      rrrrrrrrrr
      rWWrrrrWWr
      rWWrrrrWWr
      rrrrrrrrrr
    `],
  },
});
