import { subject } from '../kit.js';

export const handsaw = subject({
  id: 'handsaw',
  title: 'Saw',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, erase, vary, oneOf }) {
    const tip = vary(3.4, 4.4);
    fill('grey').solid().poly([6, 0, 25, tip, 25, 7, 6, 7]);
    for (const x of [8.6, 14, 19.4]) fill('grey').solid().poly([x, 6.8, x + 5.6, 6.8, x + 0.6, 11.4]);
    fill(oneOf(['brown', 'red', 'orange'])).solid().poly([-1, -2, 5, -2, 7.5, 0, 7.5, 7, 4, 9.6, -1, 9.6, 0.4, 4]);
    erase().box(2.6, 1, 5.2, 6);
  },
  sprites: {
    key: { g: 'grey', u: 'brown' },
    blocks: [`
      ...............
      ...............
      ...............
      uuuuu..........
      uuuuuuggg......
      uu..uugggggg...
      uu..uuggggggggg
      uu..uuggggggggg
      uu..uuggggggggg
      uuuuuuggggggggg
      uuuuug.g.g.g.g.
      uuu............
      ...............
      ...............
      ...............
    `],
  },
});
