import { BRIGHT, subject } from '../kit.js';

export const wheelbarrow = subject({
  id: 'wheelbarrow',
  title: 'Wheelbarrow',
  setting: 'land',
  leastSide: 15,
  themes: ['spring'],
  draw({ fill, cut, oneOf }) {
    fill('slate').solid().line(1.2, [0.6, 1, 2, 1, 6, 7, 12, 9.5]).line(1.2, [6, 7, 5, 11.5]);
    fill(oneOf(['green', 'red', 'blue'])).poly([3, 2, 15, 2, 12, 7, 5.4, 7]);
    fill('black').oval(12, 9.5, 2.6);
    cut('silver').oval(12, 9.5, 1.1);
  },
  detailed({ fill, pale, at, oneOf, vary }) {
    // tulips
    for (const x of [10.5, 18.5]) {
      const tulip = at(x, 11);
      const top = vary(-11.5, -9.6);
      tulip.fill('green').solid().both().box(0, -6, 0.6, 0).line(1.1, [0, -0.4, 2.4, -2.6]);
      tulip.fill(oneOf(['red', 'purple'])).solid().both()
        .poly(`M 0 ${top} L 1.2 ${top + 1.4} L 2.8 ${top} Q 3.6 ${top + 6} 0 ${top + 6}`);
    }
    // handle, leg and tray
    fill('brown').solid().line(1.8, [0, 9.4, 2.6, 9.4, 5.6, 12]).line(1.8, [9.4, 17, 8, 24, 6.6, 24]);
    fill(oneOf(['lime', 'azure', 'orange'])).poly([4.4, 10.8, 25, 10.8, 20, 17.6, 8.4, 17.6]);
    // wheel
    fill('black').oval(19, 20.6, 4.4);
    pale('white').oval(19, 20.6, 2.8);
    fill('black').oval(19, 20.6, 0.8);
  },
  sprites: {
    key: { k: 'black', s: 'slate', u: 'brown', v: 'silver', w: 'white', x: BRIGHT },
    blocks: [`
      ...............
      ss.............
      sss...uuuuu....
      ..ss.uuuuuuu...
      ...xxxxxxxxxxxx
      ...xWWWWWWWWWxx
      ....xxxxxxxxxx.
      ....xxxxxxxxx..
      .....ss...kkk..
      .....sss.kkVkk.
      .....s.sskVVVk.
      .....s...kkVkk.
      ....ss....kkk..
      ...............
      ...............
    `],
  },
});
