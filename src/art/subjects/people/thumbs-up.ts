import { subject } from '../kit.js';

export const thumbsUp = subject({
  id: 'thumbs-up',
  title: 'Thumbs up',
  setting: 'plain',
  leastSide: 12,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['skin', 'tan', 'gold'])).poly([5.6, 10, 9, 6, 10, 0, 12.6, 0, 13.6, 3, 12.6, 8, 19, 8, 20, 10, 18, 19,
      16, 20, 5.6, 19]);
    fill(oneOf(['blue', 'red', 'green'])).box(0, 9, 4.2, 20);
    cut('brown').from(15).box(15, 11, 20, 11.9).box(14.6, 14, 20, 14.9).box(14, 17, 19, 17.8);
  },
  sprites: {
    key: { b: 'blue', j: 'skin' },
    blocks: [`
      .....jj...
      .....jj...
      ....jjj...
      ....jj....
      bb.jjjjjjj
      bb.jjjjjjj
      bb.jjjjjj1
      bb.jjjjjjj
      bb.jjjjjj.
      bb..jjjj2.
    `],
  },
});
