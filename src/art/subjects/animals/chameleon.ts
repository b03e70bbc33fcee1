import { arc, subject } from '../kit.js';

export const chameleon = subject({
  id: 'chameleon',
  title: 'Chameleon',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 20,
  draw({ fill, cut, eye, vary, oneOf }) {
    const skin = oneOf(['green', 'lime', 'teal']);
    fill('brown').solid().line(1.3, [8, 14.8, 21, 14.8]);
    fill(skin).solid().poly(arc(9.5, 10.5, 6.6, 7.5, -0.25, 0.25)).poly([14, 6, 15.3, 2, 20, 5.5, 22, 9.5, 15, 10.5]);
    fill(skin).solid().line(1.5, [9, 10, 10.3, 12, 9.3, 14]).line(1.5, [14, 10, 15.3, 12, 14.6, 14]);
    fill(skin).solid().curve(2.2, [4, 8.5, 0, 12, 0, 19.5, 6.5, 19.5, 6.5, 14.3, 3.4, 14.3, 3.4, 16.6], 1.1);
    cut('yellow').from(18).box(6, 6.5, 7, 9).box(9, 6, 10, 9);
    eye(17.4, 6.8, vary(0.9, 1.3));
  },
  detailed({ fill, cut, eye, oneOf }) {
    const skin = oneOf(['green', 'lime', 'teal']);
    fill('brown').solid().line(1.8, `M 10 17.5 L 19 17.5 L 24.5 ${oneOf([17.5, 19])}`);
    fill('green').solid().leaf(19, 18, oneOf([15, 22]), 25, 3.4);
    fill('pine').solid().line(2.6, 'M 4 10 C -1 15 0 24 6 24 C 11.5 24 11 18.5 7 18.5 Q 4.5 19 6 21', 1.2); // tail
    fill(skin).poly('M 2 13 C 2 2 11 0 16 4 L 16.5 0 C 22 2 25.5 6 25.5 10 Q 22 13.5 17 12 Q 10 15 2 13');
    fill('pine').solid().line(2, 'M 9 12 L 11 14.5 L 11 17').line(2, 'M 15.5 12 L 17 14.5 L 17 17');
    cut('gold').line(1.2, 'M 8 5 L 8 8.5').line(1.2, 'M 12 4 L 12 8.5');
    cut('pine').line(1, 'M 20.5 10 L 25 9.5');
    eye(19.6, 6.3, 1.15);
  },
});
