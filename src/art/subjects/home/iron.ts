import { BRIGHT, subject } from '../kit.js';

export const iron = subject({
  id: 'iron',
  title: 'Iron',
  setting: 'plain',
  leastSide: 15,
  dealtFrom: 15,
  draw({ fill, cut, vary, oneOf }) {
    const shell = oneOf(BRIGHT);
    const top = vary(0, 1.5);
    fill(shell).solid().poly([0, 13, 1.6, 7, 14, 7, 18, 8.4, 22, 13])
      .curve(2.4, [2.4, top + 1, 10, top + 1, 13.4, top + 1, 15.6, 8]);
    fill(shell).solid().line(2.2, [3.4, top + 1, 2.6, 8]);
    fill('grey').solid().box(0, 12.6, 22.4, 14.6);
    cut('white').oval(6, 10, 0.9).oval(10, 10, 0.9).oval(14, 10, 0.9);
  },
  sprites: {
    key: { g: 'grey', s: 'slate', v: 'silver', w: 'white', x: BRIGHT },
    blocks: [`
      .xxxxx....
      .x...xx...
      .x....xx..
      xxxxxxxxx.
      xxWxWxxxx.
      xxxxxxxxxx
      gggggggggg
    `, `
      ...............
      ...............
      ..xxxxxxx......
      .xxxxxxxxxx....
      .xx......xxx...
      .xx.......xx...
      .xx..ss...xxx..
      .xxxxxxxxxxxxx.
      xxxxxxxxxxxxxx.
      xxWxWxWxxxxxxxx
      xxxxxxxxxxxxxxx
      xVVVVVVVVVVVVVx
      ggggggggggggggg
      ...............
      ...............
    `],
  },
});
