import { spaced, subject } from '../kit.js';
import { lined, sitting } from './portrait-parts.js';

export const pharaoh = subject({
  id: 'pharaoh',
  title: 'Pharaoh',
  setting: 'plain',
  leastSide: 18,
  detailedFrom: 23,
  dealtFrom: 23,
  draw({ fill, cut }) {
    fill('gold').both().poly([0, 0, 5, 1, 8, 6, 10, 15, 6, 17, 6, 21, 3, 21, 3, 15, 0, 15]);
    cut('blue').both().box(5, 6.4, 8, 7.4).box(5, 9.4, 9, 10.4).box(5, 12.4, 9.4, 13.4).line(1, [2.2, 1.8, 2, 4.4]);
    cut('skin').poly([-3.8, 6, 3.8, 6, 3.8, 12, 1.6, 15.4, -1.6, 15.4, -3.8, 12]);
    fill('black').both().box(1, 8, 3, 9.2).box(0, 12.4, 1, 13.4);
    fill('navy').box(-1, 15, 1, 20);
  },
  detailed(pen) {
    const { at, oneOf } = pen;
    sitting(pen);
    const half = oneOf([10, 10.6, 11.4, 12.4]);
    // The striped headcloth
    const cloth = at(12.5, 0);
    const reach = oneOf([3, 3, 5.4]);
    const lappet = oneOf([21, 23, 25]);
    const fall = `L 8 19 L 7 ${lappet} L 5 ${lappet} L 4 18 L 0 18`;
    cloth.fill('navy').solid().both().poly(`M 0 0.6 Q 6 0.6 8 5 L ${half} 16 ${fall}`);
    const stripes = cloth.cut('gold').both().line(0.8, [0, 2.5, 0, 4.5]);
    stripes.line(0.8, [2, 2.5, 2, 4.5]).line(0.8, [4, 3.5, 4, 4.5]);
    for (const y of spaced(5, 6.5, 14.5)) stripes.line(0.8, [4, y, half - reach + y / 3.4, y]);
    // The false beard and the face, turned a little
    const face = at(oneOf([13.5, 14.5]), 0);
    face.fill('gold').solid().box(-1.5, 19, 1.5, oneOf([23, 25]));
    lined(face, 'tan', 'M 0 6.5 Q 6 6 6 10 L 6 14 Q 6 19.5 0 19.5');
    face.fill('black').both().oval(2.5, 11, 1).line(0.8, [2, 10.5, 3.8, 10.5]).line(0.8, [0, 16.5, 1.2, 16.5]);
    face.fill('brown').solid().line(0.8, [0, 14.5, 1, 14.5]);
  },
});
