import { arc, subject } from '../kit.js';

export const magnifyingGlass = subject({
  id: 'magnifying-glass',
  title: 'Magnifying glass',
  setting: 'plain',
  leastSide: 13,
  draw({ fill, cut, vary, oneOf }) {
    const lens = vary(6.6, 7.6);
    fill(oneOf(['brown', 'red', 'navy'])).line(2.4, [8, 12, 1, 19.5], 3.8);
    fill(oneOf(['slate', 'gold'])).oval(13, 7, lens);
    cut('aqua').oval(13, 7, lens - 2);
    fill('white').from(18).line(1, arc(13, 7, lens - 4, lens - 4, 0, 0.25));
  },
  sprites: {
    key: { a: 'aqua', b: 'blue', s: 'slate', u: 'brown', z: 'sky' },
    blocks: [`
      ....sssss. ....sssss.
      ....ssZZss ...ssZZZss
      ....sZZZZs ...sZZZZZs
      ....sZZZZs ...sZZZZZs
      ....ssZZss ...sZZZZZs
      ...uusssss ...ssZZZss
      .uuuu..... .uuusssss.
      .uuu...... .uuu......
      uuuu...... uuuu......
      uu........ uu........
    `, `
      .......sssss...
      .....sssssssss.
      .....ssAAAAAss.
      ....ssAAbbAAAss
      ....ssAbbAAAAss
      ....ssAbAAAAAss
      ....ssAAAAAAAss
      ....ssAAAAAAAss
      .....ssAAAAAss.
      ....uussssssss.
      ...uuuusssss...
      .uuuuu.........
      uuuuu..........
      uuuu...........
      uuu............
    `],
  },
});
