import { subject } from '../kit.js';
import { clothes, sitting } from './portrait-parts.js';

export const ninja = subject({
  id: 'ninja',
  title: 'Ninja',
  setting: 'plain',
  leastSide: 14,
  detailedFrom: 20,
  draw({ fill, cut, tint }) {
    fill('black').oval(0, 10, 8.4, 9);
    fill('red').leaf(-7, 6, -13, 1, 3).leaf(-7, 6.4, -13.4, 9.6, 3);
    tint('red').box(-9, 3.6, 9, 5.8);
    cut('skin').line(4.6, [-4, 9.6, 4.6, 9.6]);
    fill('black').line(1.5, [-3.6, 9, -1.6, 10.2]).line(1.5, [4.4, 9, 2.4, 10.2]);
  },
  detailed(pen) {
    const { fill, cut, at, chance, oneOf } = pen;
    sitting(pen);
    const cloth = oneOf(['black', 'navy', 'slate']);
    if (chance(0.6)) clothes(pen.at(1.5, 0), cloth, 'jersey', 'collar', 'scarf');
    // The headband's loose ends
    fill('red').solid().leaf(7, 7, 0, oneOf([1, 3]), 3).leaf(7, 7, 0, oneOf([10, 12]), 3);
    fill(cloth).solid().oval(14.5, 10.5, 8.5, 10.5);
    cut('red').box(9, 5, 20, 6);
    cut(oneOf(['skin', 'tan'])).poly('M 8.6 7.6 L 21 7.6 Q 22 15 18 14.6 L 15 13.6 L 12 14.6 Q 7.6 15 8.6 7.6');
    at(15, 0).fill('black').both().poly([1.2, 10.4, oneOf([4.4, 5]), 8.6, 4, 12.2, 1.8, 12.2]);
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
