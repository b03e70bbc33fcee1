import { PETAL, polar, spaced, subject } from '../kit.js';
import { blade } from './parts.js';

export const flower = subject({
  id: 'flower',
  title: 'Flower',
  setting: 'land',
  leastSide: 14,
  draw({ fill, cut, frame, vary, oneOf }) {
    frame(-7.5, 0, 7.5, 15);
    fill('green').solid().box(-0.5, 9, 0.5, 15).leaf(0, 15, 7, vary(10, 11.5), 2.4)
      .leaf(0, 15, -7, vary(10, 11.5), 2.4);
    fill(oneOf(PETAL)).solid().both().oval(0, 2, 1.5, 2).oval(3.5, 4, 2).oval(2.5, 8, 2).oval(0, 5.5, 3);
    cut('yellow').oval(0, 5.5, 1.5);
  },
  detailedFrom: 20,
  detailed({ fill, at, frame, vary, chance, oneOf }) {
    frame(0, 0, 25, 25);
    const x = oneOf([10.5, 12.5, 14.5]);
    fill('green').solid().line(2, `M ${x} 14 Q ${x} 20 12.5 25`);
    blade(at(13, 24.5, { turns: vary(-0.1, -0.06), scale: vary(1.05, 1.25) }));
    blade(at(12, 24.5, { turns: vary(0.06, 0.1), scale: vary(1.05, 1.25), flip: true }));
    // Round petals about the heart
    const petals = oneOf(PETAL);
    const bloom = at(x, 9.5);
    if (chance(0.7)) {
      const [spread, size] = [vary(5.4, 6), vary(3.4, 3.8)];
      for (const turn of spaced(5, 0, 0.8)) bloom.pale('blush', petals).oval(...polar(0, 0, spread, turn), size);
      bloom.fill('gold').solid().oval(0, 0, oneOf([3.5, 4.5]));
    } else {
      for (const turn of [0, 0.2, 0.4]) bloom.fill(petals).solid().both().oval(...polar(0, 0, 6, turn), 3.1);
      bloom.fill(petals).solid().oval(0, 0, 4.5);
      bloom.cut('yellow').oval(0, 0, 2.5);
    }
  },
  sprites: {
    key: { g: 'green', r: 'red', y: 'yellow' },
    blocks: [`
      ..rrr..
      .rrYrr.
      ..rrr..
      g..g..1
      gg.g.gg
      .ggggg.
      ...g...
    `, `
      ...rr.....  ..rr.rr..  ..rr.rr..
      .rrrrrr...  ..rrrrr..  ..rrrrr..
      rrrYYrrr..  .rrrYrrr.  .rrrYrrr.
      rrrYYrrr..  .rrrrrrr.  .rrrrrrr.
      .rrrrrr...  ...rrr...  ...rrr...
      ...rr...gg  ....g....  ....g....
      gg..g..ggg  gg..g..gg  gg..g..gg
      ggg.g.ggg.  ggg.g.ggg  .gg.g.gg.
      .gggggg...  ..ggggg..  ..ggggg..
      ....g.....  ....g....  ....g....
    `, `
      ......rrr......
      .....rrrrr.....
      ..rr.rrrrr.rr..
      .rrrrrrrrrrrrr.
      .rrrrrYYYrrrrr.
      ..rrrrYYYrrrr..
      ....rrYYYrr....
      ...rrrrrrrrr...
      ...rrrrgrrrr...
      ....rr.g.rr....
      ggg....g.......
      .gggg..g..gggg.
      ..gggg.g.gggg..
      ....ggggggg....
      .......g.......
    `],
  },
});
