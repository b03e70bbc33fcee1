import { subject } from '../kit.js';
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
    const half = oneOf([11, 12]);
    // The striped headcloth
    const cloth = at(12.5, 0);
    const lappet = oneOf([22.5, 24.5]);
    lined(cloth, 'gold', `M 0 0.5 Q 6 0.5 8 5 L ${half} 16.5 L 8 19.5 L 8 ${lappet} L 4 ${lappet} L 4 18 L 0 18`);
    const stripes = cloth.fill('navy').solid().both().box(1.5, 1, 3.5, 6).box(4, lappet - 2.5, 8, lappet);
    for (const y of [6, 10, 14]) stripes.poly([0, y, half - 5 + y / 3, y, half - 4.4 + y / 3, y + 2, 0, y + 2]);
    // The false beard and the face, turned a little
    const face = at(oneOf([12.5, 13.5]), 0);
    face.fill('navy').solid().box(-1.5, 19, 1.5, oneOf([24, 25]));
    lined(face, 'tan', 'M 0 7.5 L 6 7.5 L 6 14 Q 6 19.5 0 19.5');
    face.fill('black').both().oval(2.5, 11, 1).line(0.8, [2, 10.5, 3.8, 10.5]).line(0.8, [0, 16.5, 1.2, 16.5]);
    face.fill('brown').solid().line(0.8, [0, 14.5, 1, 14.5]);
  },
});
