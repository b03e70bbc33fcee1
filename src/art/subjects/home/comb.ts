import { BRIGHT, subject } from '../kit.js';

export const comb = subject({
  id: 'comb',
  title: 'Comb',
  setting: 'plain',
  leastSide: 15,
  draw({ fill, vary, oneOf }) {
    const horn = oneOf(BRIGHT);
    const tip = vary(10, 12);
    fill(horn).solid().box(1, 0, 21, 4).oval(1.6, 2.4, 2, 2.4).oval(20.4, 2.4, 2, 2.4)
      .panes(0, 3, 22, tip, 1.2, tip - 3);
  },
  sprites: {
    key: { w: 'white', x: BRIGHT },
    blocks: [`
      ...............
      ...............
      ..xxxxxxxxxxx..
      .xxxxxxxxxxxxx.
      xxxWWWWWWWWWxxx
      xxxxxxxxxxxxxxx
      xxxxxxxxxxxxxxx
      xx.x.x.x.x.x.xx
      xx.x.x.x.x.x.xx
      xx.x.x.x.x.x.xx
      xx.x.x.x.x.x.xx
      .x.x.x.x.x.x.x.
      ...............
      ...............
      ...............
    `],
  },
});
