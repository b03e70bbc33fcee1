import { subject } from '../kit.js';

export const target = subject({
  id: 'target',
  title: 'Target',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, cut }) {
    fill('red').solid().oval(9.5, 10.5, 9.5);
    cut('white').oval(9.5, 10.5, 7.5);
    fill('red').solid().ring(2, 9.5, 10.5, 4.5);
    fill('navy').solid().oval(9.5, 10.5, 1.5).line(1.3, [9.5, 10.5, 18, 2])
      .poly([16, 4, 16, 1, 18, -1, 18.4, 1.6, 21, 2, 19, 4]);
  },
});
