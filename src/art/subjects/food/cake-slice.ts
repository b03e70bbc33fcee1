import { subject } from '../kit.js';

export const cakeSlice = subject({
  id: 'cake-slice',
  title: 'Slice of cake',
  setting: 'plain',
  leastSide: 16,
  detailedFrom: 20,
  draw({ fill, part, cut, tint }) {
    fill('brown').poly([0, 11, 15, 6, 20, 9, 20, 20, 0, 20]);
    tint('pink').poly([0, 11, 15, 5, 20, 9, 20, 12, 0, 12]);
    cut('cream').box(1.2, 12.6, 18.6, 14).box(1.2, 16.4, 18.6, 17.8);
    part('red').oval(12, 4, 2.7);
    fill('green').line(1, [12, 2, 14, -1.4]);
  },
  detailed({ fill, part, pale, cut, oneOf }) {
    fill('grey').solid().line(1.4, 'M 0 22.6 Q 3 25 12 25 Q 22 25 25 22'); // plate
    pale('sand').poly([1.5, 14, 23, 11, 23, 21.5, 1.5, 23.5]);
    fill(oneOf(['brown', 'red'])).solid().poly([1.5, 18, 23, 15.4, 23, 17.8, 1.5, 20.4]); // filling
    part(oneOf(['pink', 'tan'])).poly('M 1.5 13 L 14 4.5 Q 22 6 23 11 L 23 12.6 L 1.5 15');
    part('red').solid().oval(15, 5.6, 3).line(1.1, 'M 15 4 Q 16 0 19.5 -0.5'); // cherry
    cut('white').box(13.6, 4.4, 14.6, 5.6);
  },
});
