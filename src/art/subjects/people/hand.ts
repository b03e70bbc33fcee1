import { subject } from '../kit.js';

export const hand = subject({
  id: 'hand',
  title: 'Hand',
  setting: 'plain',
  leastSide: 14,
  draw({ fill, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const skin = fill(oneOf(['skin', 'tan', 'brown'])).solid();
    skin.box(0, 4, 2, 10).box(3, 1, 5, 9).box(6, 0, 8, 9).box(9, oneOf([1, 2]), 11, 9);
    skin.poly([0, 8, 11, 8, 11, 12, 9, 15, 2.6, 15, 0, 12]).line(2.4, [10, 12.4, 14, oneOf([7, 8])], 2);
  },
  sprites: {
    key: { b: 'blue', j: 'skin' },
    blocks: [`
      ....j.....
      ..j.j.j...
      1.j.j.j...
      j.j.j.j...
      j.j.j.j..2
      jjjjjjj.jj
      jjjjjjjjj.
      jjjjjjjj..
      .jjjjjj...
      ..bbbb....
    `],
  },
});
