import { BRIGHT, subject } from '../kit.js';

export const peaceSign = subject({
  id: 'peace-sign',
  title: 'Peace sign',
  setting: 'plain',
  leastSide: 14,
  weight: 0.5,
  draw({ fill, oneOf }) {
    const paint = oneOf(BRIGHT);
    fill(paint).solid().both().line(1.1, [0, -6.5, 0, 6.5]).line(1.4, [0, 0, 4.4, 4.4])
      .ring(oneOf([1.4, 2]), 0, 0, 6.6);
  },
  sprites: {
    key: { x: BRIGHT },
    blocks: [`
      ....xxxxx....
      ..xxxxxxxxx..
      .xxx..x..xxx.
      .xx...x...xx.
      xx....x....xx
      xx....x....xx
      xx...xxx...xx
      xx..xxxxx..xx
      xx.xx.x.xx.xx
      .xxx..x..xxx.
      .xxx..x..xxx.
      ..xxxxxxxxx..
      ....xxxxx....
    `, `
      .....xxxxx.....
      ...xxxxxxxxx...
      ..xxx.xxx.xxx..
      .xx...xxx...xx.
      .xx...xxx...xx.
      xx....xxx....xx
      xx....xxx....xx
      xx...xxxxx...xx
      xx..xxxxxxx..xx
      xx.xxxxxxxxx.xx
      .xxxx.xxx.xxxx.
      .xxx..xxx..xxx.
      ..xxx.xxx.xxx..
      ...xxxxxxxxx...
      .....xxxxx.....
    `],
  },
});
