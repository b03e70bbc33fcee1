import { subject } from '../kit.js';

export const swan = subject({
  id: 'swan',
  title: 'Swan',
  setting: 'sea',
  leastSide: 13,
  draw({ fill, eye, cut, vary }) {
    const neck = vary(11, 13);
    fill('white').blob([0, 9, 8, 10, 13, 13, 19, 12, 18, 19, 2, 19]).poly([0, vary(7, 10), 7, 12, 3, 16]);
    fill('white').curve(2.6, [16, 15, 17, 11, neck, 6, neck, 1, 16.5, 1, 16.8, 3], 2.2);
    fill('orange').line(1.4, [17, 3, 19.8, 5], 1);
    cut('silver').from(16).curve(0.8, [4.5, 13.5, 7, 16.3, 12, 15.5]);
    eye(15.8, 1.8, 0.4);
  },
  sprites: {
    key: { o: 'orange', w: 'white' },
    blocks: [`
      ..ww1  ..www  .ww..
      ..w.o  ..w.o  ow..1
      w..w.  1.w..  .w.ww
      wwwww  wwww.  .wwww
      2www.  wwww2  2www.
    `, `
      ....ww.
      ...w.wo
      ...w..1
      w...w..
      www.ww.
      wwwwwww
      2wwwww.
    `, `
      .....www..
      .....w.wwo
      .....w..1o
      .....ww...
      w.....ww..
      wwww2..ww.
      wwwwww.ww.
      wwwwwwwww.
      .wwwwwwww.
      3.wwwwww.3
    `],
  },
});
