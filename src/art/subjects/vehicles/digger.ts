import { subject } from '../kit.js';

export const digger = subject({
  id: 'digger',
  title: 'Digger',
  setting: 'road',
  leastSide: 15,
  draw({ fill, cut, oneOf }) {
    const paint = oneOf(['gold', 'orange']);
    const elbow = oneOf([1, 2]);
    fill(paint).solid().box(0, 7, 8, 10).box(2, 3, 7, 8).line(2, [8, 7, 11, elbow]).line(1.1, [11, elbow, 14, 8]);
    cut('sky').box(3, 4, 6, 7);
    fill('slate').solid().poly([13, 7, 15, 7, 15, 11, 13, 12, 10, 10, 13, 10]);
    fill('black').box(3, 10, 6, 11).oval(2, 13, 2).oval(7, 13, 2).box(2, 11, 7, 15);
    cut('silver').panes(2, 12, 7, 14, 1, 2);
  },
  detailedFrom: 20,
  detailed({ fill, pale, vary, oneOf }) {
    const paint = oneOf(['gold', 'orange']);
    const elbow = vary(1.5, 3);
    const scoop = vary(15, 18);
    // boom, arm and bucket
    fill(paint).solid().line(3, [11, 13, 16, elbow]).line(2, [16, elbow, 23, 7, 23.5, scoop - 4]);
    fill('slate').solid().poly(`M 22 ${scoop - 5} C 27 ${scoop - 3} 25 ${scoop + 3} 20 ${scoop + 2} L 16.5 ${scoop - 1}
      L 21 ${scoop - 1}`);
    // cab and engine
    pale('sky', paint).poly([3, 13, 3, 5, 9, 5, 11, 13]);
    fill(paint).poly('M 0 17 L 0 13 L 1 12 L 13 12 L 13 17');
    // tracks
    fill('black').box(4, 17, 10, 19);
    pale('silver', 'black').oval(3.5, 21.5, 3.5).oval(13.5, 21.5, 3.5).box(3.5, 18, 13.5, 25);
    fill('black').panes(3, 20.5, 14, 22.5, 2);
  },
});
