import { arc, subject } from '../kit.js';

export const leaf = subject({
  id: 'leaf',
  title: 'Leaf',
  setting: 'plain',
  leastSide: 13,
  draw({ fill, cut, vary, oneOf }) {
    const blade = oneOf(['green', 'lime', 'pine']);
    const belly = vary(0, 1.5);
    fill(blade).poly([...arc(9.5, 10, 8 + belly, 8 + belly, 0.3, 0.95), 20, -0.5]);
    fill('brown').line(1.3, [4, 16, -0.5, 20.5]);
    cut('yellow').line(0.9, [5.5, 14.5, 15, 5]);
    cut('yellow').from(15).line(0.8, [7, 7, 7, 13, 13, 13]).line(0.8, [11, 4.6, 11, 9, 15, 9]);
  },
  sprites: {
    key: { g: 'green', u: 'brown', y: 'yellow' },
    blocks: [`
      .....ggggg
      ...ggggggg
      ..ggggggg1
      .gggggYggg
      .ggggYgggg
      .gggYgggg.
      .ggYggggg.
      .2gggggg..
      .uu.gg3...
      uu........
    `],
  },
});
