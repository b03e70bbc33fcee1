import { subject } from '../kit.js';

export const lobster = subject({
  id: 'lobster',
  title: 'Lobster',
  setting: 'underwater',
  leastSide: 17,
  draw({ fill, cut, erase, vary, oneOf }) {
    const shell = oneOf(['red', 'brick']);
    fill(shell).solid().both().oval(0, 10, 2.5, 4.6).box(0, 13, 1.8, 18).poly([0, 17, 4, 21, 0, 21])
      .line(1.4, [2, 9, 6.3, 8, 6.5, 5]).oval(6.5, 3, 2.8, 3.8);
    fill('orange').solid().both().line(1, [2, 11.3, 6, 11.3, 7, 12.6]).line(1, [2, 13.8, 4.6, 14, 5.6, 16])
      .line(0.8, [0.9, 6, 1.4, vary(0, 2)]);
    erase().both().poly([6.5, 4, 5.4, -1.2, 7.8, -1.2]);
    cut('cream').from(22).both().line(0.6, [0, 15, 0.6, 15]).line(0.6, [0, 17, 0.6, 17]);
  },
});
