import { subject } from '../kit.js';

export const stork = subject({
  id: 'stork',
  title: 'Stork',
  setting: 'land',
  leastSide: 17,
  draw({ fill, eye, vary }) {
    const knee = vary(3, 5);
    fill('white').line(4.8, [9, 8.5, 5.5, 10.3]).curve(1.6, [10, 8.5, 12, 6, 9.6, 3, 11, 1]).oval(11.6, 1.3, 1.8, 1.5);
    fill('black').poly([4.5, 8.3, 0, 13.6, 6.5, 12.4]);
    fill('red').line(1.4, [13, 1.5, 19, 3], 0.8).line(1, [8, 12, 8, 21, 10, 21])
      .line(1, [8, 16.3, knee, 16.3, 6.5, 12.5]);
    eye(11.6, 1.3, 0.4);
  },
  detailed({ fill, pale, eye, oneOf }) {
    // In flight, with a bundle
    const coat = pale('white', 'grey');
    coat.poly('M 3 13 C 6 8 11 10 12 7 C 11.5 0 19 0 18.5 6 Q 16 8 15.5 11 C 14 17 7 18 3 15');
    fill('red').solid().line(1, 'M 8.5 16.5 L 8.5 24.5 L 11 24.5').line(1, 'M 6 16.5 L 3.5 20.5 L 8.5 20.5');
    fill('black').poly('M 10 10.5 Q 12 14.5 6 15 L -1 17 Q 2 10 10 10.5'); // wing
    fill('red').solid().poly([18, 3, 27, 6, 18, 6.3]);
    fill(oneOf(['azure', 'pink'])).poly('M 22.5 6 C 23 11 27 13 26.5 17 C 26 22 17.5 22 17 17 C 17 13 21 11 21.5 6');
    eye(15.3, 4.3, 0.6);
  },
});
