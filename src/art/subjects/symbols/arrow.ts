import { BRIGHT, subject } from '../kit.js';

export const arrow = subject({
  id: 'arrow',
  title: 'Arrow',
  setting: 'plain',
  leastSide: 10,
  weight: 0.5,
  draw({ fill, vary, oneOf }) {
    const barb = vary(9.5, 11.5);
    const shaft = vary(2, 3.6);
    fill(oneOf(BRIGHT)).poly([barb, -8, 21, 0, barb, 8]).box(0, -shaft, 14, shaft);
  },
  sprites: {
    key: { x: BRIGHT },
    blocks: [`
      .x.  .xx
      xxx  .xx
      .x.  x..
    `, `
      ..x..  ..x..  .xxxx  ..x..  ..xxx
      ...x.  .xxx.  ...xx  1.xx.  ...xx
      xxxxx  xxxxx  ..x.x  xxxxx  ..x.x
      ...x.  ..x..  .x..x  1.xx.  1x...
      ..x..  .1x1.  x....  ..x..  xx1..
    `, `
      ...x...  ...x...
      ...xx..  ..xxx..
      xxxxxx.  .xxxxx.
      1xxxxxx  xxxxxxx
      xxxxxx.  ..xxx..
      ...xx..  ..xxx..
      ...x...  ..x1x..
    `, `
      .....x....  ...xxxxxxx
      .....xx...  ....xxxxxx
      .....xxx..  .....xxxxx
      xxxxxxxxx.  ....xxxxxx
      xxxxxxxxxx  ...xxxxxxx
      xxxxxxxxxx  ..xxxxx.xx
      xxxxxxxxx.  .xxxxx...x
      .....xxx..  xxxxx.....
      .....xx...  .xxx......
      .....x....  ..x.......
    `, `
      .........x.....
      .........xx....
      .........xxx...
      .....xxxxxxxx..
      ...xxxxxxxxxxx.
      ..xxxxxxxxxxxxx
      .xxxxxxxxxxxxx.
      .xxxxxxxxxxxx..
      xxxxx....xxx...
      xxxx.....xx....
      xxx......x.....
      xxx............
      xxx............
      .xx............
      ..x............
    `],
  },
});
