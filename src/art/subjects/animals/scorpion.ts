import { subject } from '../kit.js';

export const scorpion = subject({
  id: 'scorpion',
  title: 'Scorpion',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, erase, eye, vary, oneOf }) {
    const shell = fill(oneOf(['black', 'brick', 'brown'])).solid();
    shell.oval(9, 14, 5.6, 2.4).curve(2.6, [5, 14, 0, 12, 0, 3, 7, 1], 1.8).oval(8, 2.4, 2)
      .line(1.3, [9, 3.5, 9.6, vary(6, 7)], 0.9);
    for (const x of [5, 8.3, 11.6]) fill('tan').solid().box(x - 0.6, 15, x + 0.6, 20).box(x - 1.6, 19, x + 0.6, 20);
    shell.line(1.4, [13, 13, 16.5, 9]).line(1.4, [13, 15, 17, 16.5]).oval(18.3, 8.3, 3, 2.4).oval(19, 16.3, 3, 2.4);
    erase().poly([18, 8.3, 22, 6.8, 22, 9.3]).poly([18.8, 16.3, 22.5, 15, 22.5, 17.6]);
    eye(12.3, 13.8, 0.5);
  },
});
