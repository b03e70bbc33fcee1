import { subject } from '../kit.js';
import { clothes, sitting } from './portrait-parts.js';

export const ninja = subject({
  id: 'ninja',
  title: 'Ninja',
  setting: 'plain',
  leastSide: 14,
  detailedFrom: 23,
  draw({ fill, at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill('red').solid().line(1.6, [4, 4.4, 0.8, oneOf([1, 2])]).line(1.6, [4, 4.6, 0.8, 8]);
    const face = at(9, 0);
    face.fill('black').oval(0, 7.5, 6, 7.5);
    face.cut('red').box(-4, 3, 4, 4);
    face.cut('skin').box(-4, 5, 4, 9).box(-5, 6, 5, 8);
    face.fill('black').both().box(1, 6, 3, 8);
  },
  detailed(pen) {
    const { fill, cut, at, oneOf } = pen;
    sitting(pen);
    const cloth = oneOf(['black', 'navy', 'slate']);
    clothes(pen.at(2, 0), cloth, 'shirt', 'jacket', 'none');
    // The headband's loose ends
    fill('red').solid().leaf(9, 8, 0, oneOf([1, 3]), 3).leaf(9, 7, 0, oneOf([10, 12]), 3);
    fill(cloth).solid().oval(14.5, 11.5, oneOf([7.5, 8.5]), 10.5);
    cut('red').box(10, oneOf([4, 5]), 19, 6);
    cut(oneOf(['skin', 'tan'])).poly('M 8.6 8 L 21 8 Q 22 15 18 15 L 15 14 L 12 15 Q 7.6 15 8.6 8');
    at(15, 0).fill('black').both().poly([1.2, 10.4, oneOf([4, 4.6]), 9, 4, 13, 1.8, 13]);
  },
  sprites: {
    key: { j: 'skin', k: 'black', r: 'red' },
    blocks: [`
      rr..kkkk..
      .rrkkkkkk.
      .1rrrrrrrr
      rrkJJJJJJk
      r.kJkJJkJk
      ..kJJJJJJk
      ..kkkkkkkk
      ..kkkkkkkk
      ...kkkkkk.
      ...2kkkk2.
    `],
  },
});
