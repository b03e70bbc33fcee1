import { subject } from '../kit.js';

export const diamond = subject({
  id: 'diamond',
  title: 'Diamond',
  setting: 'plain',
  leastSide: 14,
  dealtFrom: 13,
  draw({ fill, pale, oneOf }) {
    const paint = oneOf(['blue', 'teal', 'red', 'purple']);
    pale('sky', paint).both().poly([0, 0, 4.6, 0, 7.5, 4.5, 0, 14]);
    fill(paint).solid().both().line(1, [0, 4.5, 6.6, 4.5]).poly([0, 5, 3, 5, 0, 13]).line(1, [1.6, 0.6, 2.6, 4.5]);
  },
  sprites: {
    key: { a: 'aqua', b: 'blue', w: 'white' },
    blocks: [`
      .b.
      b1b
      .b.
    `, `
      .bbb.  ..b..
      bWbbb  .bbb.
      bbbbb  bbWbb
      .bbb.  .bbb.
      ..b..  ..b..
    `, `
      ..bbbbbb..
      .bbWbbWbb.
      bbbbbbbbbb
      bWWWWWWWWb
      bbbbbbbbbb
      .bbbbbbbb.
      ..bbbbbb..
      ...bbbb...
      ....bb....
      ..........
    `, `
      ...............  ...............
      ...bbbbbbbbb...  ...bbbbbbbbb...
      ..bbAbAAAbAbb..  ..bbbWbbbWbbb..
      .bbAAbAAAbAAbb.  .bbbWbbbbbWbbb.
      bbAAbbAAAbbAAbb  bbbbWbbbbbWbbbb
      bbbbbbbbbbbbbbb  bWWWWWWWWWWWWWb
      bbAAbAAAAAbAAbb  bbbbWbbbbbWbbbb
      .bbAbbAAAbbAbb.  .bbbWbbbbbWbbb.
      ..bbAbAAAbAbb..  ..bbbWbbbWbbb..
      ...bbbAAAbbb...  ...bbWbbbWbb...
      ....bbbAbbb....  ....bbWbWbb....
      .....bbAbb.....  .....bbbbb.....
      ......bbb......  ......bbb......
      .......b.......  .......b.......
      ...............  ...............
    `],
  },
});
