import { subject } from '../kit.js';

export const diamond = subject({
  id: 'diamond',
  title: 'Diamond',
  setting: 'plain',
  leastSide: 14,
  dealtFrom: 15,
  draw({ fill, cut, oneOf, vary }) {
    const table = vary(4.2, 5);
    fill(oneOf(['blue', 'teal', 'red', 'purple'])).solid().both().poly([0, 0, table, 0, 7.5, 4.5, 0, 14]);
    cut('sky').both().box(0, 1, 1.5, 4).poly([2.6, 1, 4, 1, 5.8, 4, 2.6, 4]).poly([0, 5, 2.4, 5, 0, 11.4]);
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
