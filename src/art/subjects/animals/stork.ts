import { subject } from '../kit.js';

export const stork = subject({
  id: 'stork',
  title: 'Stork',
  setting: 'land',
  leastSide: 17,
  dealtFrom: 20,
  detailedFrom: 20,
  draw({ fill, eye, vary }) {
    const knee = vary(3, 5);
    fill('white').solid().line(4.8, [9, 8.5, 5.5, 10.3]).curve(1.6, [10, 8.5, 12, 6, 9.6, 3, 11, 1])
      .oval(11.6, 1.3, 1.8, 1.5);
    fill('black').poly([4.5, 8.3, 0, 13.6, 6.5, 12.4]);
    fill('red').solid().line(1.4, [13, 1.5, 19, 3], 0.8).line(1, [8, 12, 8, 21, 10, 21])
      .line(1, [8, 16.3, knee, 16.3, 6.5, 12.5]);
    eye(11.6, 1.3, 0.4);
  },
  detailed({ fill, pale, cut, eye, oneOf }) {
    fill('green').solid().oval(8, 24.6, oneOf([6, 8]), 1); // grass
    fill('red').solid().box(8.5, 17, 9.8, 24).box(5, 17, 6.3, 24);
    pale('white', 'grey').oval(13.5, 4, 4.2, 4).poly('M 2 14 Q 5 9.5 9.8 10 L 10 4 L 15.3 6 C 17 16 11 20 2 17');
    fill('black').poly('M 8.5 11 Q 12.5 15.5 6 16.5 L -1 18.5 Q 1 11 8.5 11'); // wing
    fill('red').solid().poly([17, 2.8, 26, 5.8, 17, 6]);
    // The bundle that it brings
    const cloth = oneOf(['azure', 'pink']);
    fill(cloth).solid().poly('M 22.6 5 C 23 11 26.5 13 26 17 C 25.5 22 17.5 22 17.3 17 C 17.3 13 20.5 11 20.8 5');
    cut('white').box(19.5, 15, 20.6, 18); // fold
    eye(14, 3.8, 0.9);
  },
});
