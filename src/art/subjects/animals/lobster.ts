import { subject } from '../kit.js';

export const lobster = subject({
  id: 'lobster',
  title: 'Lobster',
  setting: 'underwater',
  leastSide: 17,
  draw({ fill, cut, erase, frame, oneOf }) {
    frame(-10, 0, 10, 20);
    const shell = fill(oneOf(['red', 'brick'])).solid().both().oval(0, 9, 3, 5).box(0, 12, 2, 18);
    shell.poly([0, 16, 5, 18.5, 4, 20, 0, 20]).line(2, [2, 9, 7, 8.5, 7, 6]).oval(7, 3.5, 3, 3.5); // tail and claws
    shell.box(2, 11, 7, 12).box(6, 11, 7, 14).box(2, 13, 5, 14).box(4, 13, 5, 16).box(1, oneOf([0, 1]), 2, 6); // legs
    erase().both().box(6.6, 0, 7.6, 4);
    cut('cream').box(-1, 13, 1, 14).box(-1, 15, 1, 16).both().box(1, 7, 2, 8);
  },
});
