import { arc, subject } from '../kit.js';

export const globe = subject({
  id: 'globe',
  title: 'Globe',
  setting: 'plain',
  leastSide: 18,
  draw({ fill, cut, vary, oneOf }) {
    const stand = oneOf(['gold', 'brown']);
    fill(stand).line(1.3, arc(9, 8, 9.6, 9.6, 0.1, 0.56)).box(8, 17, 10.2, 21).box(vary(3.4, 4.4), 20, 14.2, 22);
    fill('blue').oval(9, 8, 7.6);
    cut('lime').poly([4, 5, 8, 2.6, 12, 3.6, 9, 6.6, 12.6, 8.6, 10, 13.4, 8.4, 9]);
  },
  detailedFrom: 20,
  detailed({ fill, pale, oneOf }) {
    const stand = oneOf(['gold', 'brown']);
    fill(stand).solid().line(1.6, arc(10, 9.5, 11, 11, 0.08, 0.58)).box(9, 20, 11.6, 24)
      .poly('M 4 25 Q 10 20.5 17 25');
    pale('azure').oval(10, 9.5, 8.8);
    // the Americas, and the edge of Africa
    fill('green').solid().poly([3.5, 4, 7, 1.6, 11, 2, 11, 4.5, 8.6, 6, 7.5, 8.5, 11, 9.5, 12, 11.5, 9, 16.4, 7.6,
      16, 7.6, 12.6,
      6, 9.6, 4, 7.4]).poly([15.4, 3.4, 18.4, 8, 17.4, 13.4, 15.6, 12, 15.6, 9.4, 13.6, 8, 13.6, 6]);
  },
});
