import { subject } from '../kit.js';
import { sitting } from './portrait-parts.js';

export const pharaoh = subject({
  id: 'pharaoh',
  title: 'Pharaoh',
  setting: 'plain',
  leastSide: 18,
  detailedFrom: 20,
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
    const mask = at(12.5, 0);
    // The striped headcloth
    mask.fill('navy').solid().both().poly('M 0 0.6 Q 7 0.6 8.6 5 L 12.4 16 L 8.6 19 L 8 25 L 4 25 L 4 18 L 0 18');
    const stripes = mask.cut('gold').both().line(0.8, [3, 2.5, 2.6, 5]);
    for (const y of [6.5, 9.5, 12.5, 15.5]) stripes.line(0.8, [7, y, 6 + y / 3.2, y]);
    stripes.line(0.8, [5.4, 20.5, 7, 20.5]).line(0.8, [5.4, 22.5, 7, 22.5]);
    mask.pale('tan').both().poly('M 0 6 L 6.5 6 L 6.5 14 Q 6 20 0 20');
    mask.fill('black').both().oval(2.5, 11, 1).line(0.8, [2, 10.5, 4.4, 10.5]).line(0.8, [0, 16.5, 1.4, 16.5]);
    mask.cut('brown').line(0.8, [0, 13, 0, 14.5, 1, 14.5]);
    // The cobra and the false beard
    mask.fill('gold').solid().box(-0.5, 0, 0.5, 8).box(-1.5, 20, 1.5, oneOf([24, 25]));
  },
});
