import { subject } from '../kit.js';

export const sleigh = subject({
  id: 'sleigh',
  title: 'Sleigh',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 20,
  season: { from: '12-01', to: '02-28' },
  themes: ['winter', 'christmas'],
  style: 'vehicle',
  draw({ fill, cut, vary, oneOf }) {
    fill('gold').curve(1.7, [0, 18.4, 16, 18.4, 22.6, 18.4, 23, 13.4, 21.4, 13]).box(4, 14, 6, 18).box(14, 14, 16, 18);
    fill(oneOf(['red', 'red', 'green']))
      .poly([-1, vary(1, 3), 5, 3, 6.4, 9.6, 13, 9.6, 14.6, 6.6, 19, 6.6, 18.6, 12, 17, 15, 2, 15, 0.6, 12]);
    cut('yellow').box(3.4, 11.6, 15.6, 12.8);
  },
  detailed({ fill, part, pale, cut, oneOf }) {
    // a sack and a present
    pale('tan').poly('M 4 13 C 2 7 6 5 8 4 L 6.5 0.5 L 13 0.5 L 11.5 4 C 15 6 16 9 15 15');
    fill('brown').solid().line(1.2, [7.5, 4, 12, 4]);
    part(oneOf(['green', 'blue'])).solid().box(14, 8, 20, 15).poly([17, 8.5, 14.5, 5.4, 19.5, 5.4]);
    cut('yellow').box(16.5, 9, 17.5, 14);
    part('red').poly('M 0 7 Q 6 6 7 11 Q 8 14 14 14 Q 18 14 19 11 L 23 10 Q 22 20.5 16 20.5 L 6 20.5 Q 1 20 1.5 11');
    cut('gold').line(1.1, 'M 4 12 Q 4.5 17.4 9 17.4 L 16 17.4');
    // runner
    fill('gold').solid().line(1.6, 'M 1 23.4 Q 2 24.4 5 24.4 L 19 24.4 Q 25 24 24.5 18.5');
    fill('gold').solid().line(1.6, [7.5, 20.5, 6, 24]).line(1.6, [15, 20.5, 16.5, 24]);
  },
});
