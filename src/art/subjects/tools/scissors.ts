import { BRIGHT, subject } from '../kit.js';

export const scissors = subject({
  id: 'scissors',
  title: 'Scissors',
  setting: 'plain',
  leastSide: 14,
  detailedFrom: 20,
  draw({ fill, oneOf }) {
    fill('grey').solid().both().line(1.6, [-2, 9.6, 0, 7]).line(2.2, [0, 7, oneOf([4, 5]), 0.6], 1.2);
    fill(oneOf(BRIGHT)).solid().both().ring(1.3, 4, 12, 2.4);
  },
  detailed(pen) {
    const { cut, at, oneOf, vary } = pen.at(0, 0, { turns: pen.oneOf([0.125, 0.2, 0.05]) });
    const grip = oneOf(BRIGHT);
    const gape = vary(0.07, 0.085);
    for (const flip of [false, true]) {
      // a loop and its blade
      const half = at(0, 0, { turns: flip ? -gape : gape, flip });
      half.fill(grip).solid().line(2.2, [0, 2, 0, 6]).ring(2, -1.2, 9.4, 3.4);
      half.fill('grey').solid().poly('M -1.6 2.6 L -1.6 -14.6 C 2.4 -10 2.8 -4 1.6 2.6');
    }
    // pivot
    cut('white').oval(0, -0.6, 0.8);
  },
  sprites: {
    key: { g: 'grey', w: 'white', x: BRIGHT },
    blocks: [`
      .g......g. .g.....g.
      .gg....gg. .gg...gg.
      ..gg..gg.. ..gg.gg..
      ...gggg... ...ggg...
      ....gg.... ....g....
      ...gggg... ...ggg...
      xxxx..xxxx xxxx.xxxx
      x..x..x..x x..x.x..x
      x..x..x..x x..x.x..x
      xxxx..xxxx xxxx.xxxx
    `, `
      ..g.........g..
      ..gg.......gg..
      ..ggg.....ggg..
      ...ggg...ggg...
      ....ggg.ggg....
      .....ggggg.....
      ......gWg......
      ......ggg......
      .....ggggg.....
      .xxxxxx.xxxxxx.
      xxx.xxx.xxx.xxx
      xx...xx.xx...xx
      xx...xx.xx...xx
      xxx.xxx.xxx.xxx
      .xxxxx...xxxxx.
    `],
  },
});
