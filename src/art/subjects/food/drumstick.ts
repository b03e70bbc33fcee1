import { subject } from '../kit.js';

export const drumstick = subject({
  id: 'drumstick',
  title: 'Chicken drumstick',
  setting: 'plain',
  leastSide: 16,
  draw({ fill, pale, cut, oneOf }) {
    pale('cream', 'tan').line(3.6, [9, 11, 4, 16]).oval(2.4, 15, 2.4).oval(5, 17.6, 2.4);
    fill(oneOf(['brick', 'brown'])).solid().oval(13.5, 6.5, 6.5).poly([7.2, 5, 6.4, 11, 9, 13.6, 15, 12.8]);
    cut('orange').line(1.1, 'M 13 2.6 Q 17 3 17.4 7');
  },
  sprites: {
    key: { m: 'brick', o: 'orange', q: 'cream', t: 'tan' },
    blocks: [`
      ........mmmm...
      ......mmmmmmmm.
      .....mmmmmOOmm.
      .....mmmmmmmOmm
      ....mmmmmmmmOmm
      ....mmmmmmmmmmm
      ....mmmmmmmmmmm
      ....mmmmmmmmmm.
      ....mmmmmmmmmm.
      ...ttQmmmmmm...
      ttttQQQmmmm....
      tQQQQQtt.......
      ttQQQtt........
      .ttQQt.........
      ..tttt.........
    `],
  },
});
