import { subject } from '../kit.js';
import { planter } from './parts.js';

export const pottedPlant = subject({
  id: 'potted-plant',
  title: 'Potted plant',
  setting: 'table',
  leastSide: 14,
  dealtFrom: 13,
  draw({ fill, frame, vary, oneOf }) {
    frame(-7.5, 0, 7.5, 15);
    const green = oneOf(['green', 'pine']);
    fill(green).solid().box(-0.5, 4, 0.5, 10).leaf(0, 6, 0, -0.5, 3.2)
      .leaf(0, 8.5, 7.5, vary(2, 4), 3).leaf(0, 8.5, -7.5, vary(2, 4), 3);
    fill(oneOf(['brick', 'blue'])).both().box(0, 10, 4.5, 11).box(0, 10, 3.5, 13).box(0, 12, 2.5, 15);
  },
  detailedFrom: 20,
  detailed({ fill, at, frame, oneOf }) {
    frame(0, 0, 25, 25);
    const green = oneOf(['green', 'lime']);
    const lean = oneOf([-0.02, 0.02]);
    // Each leaf on its own stalk
    const leaves = [[12.5, 10, lean - 0.25], [15.5, oneOf([13, 14]), -0.11], [9.5, oneOf([13, 15]), -0.41]];
    for (const [x, y, turns] of leaves) {
      fill('green').solid().line(1, [x, 17, x, y - 0.5]);
      const sprig = at(x, y, { turns });
      sprig.fill(green).poly('M 0 0 C 1 -4.6 7 -4 11 0 C 7 4 1 4.6 0 0');
    }
    planter(at(12.5, 17));
  },
  sprites: {
    key: { g: 'green', m: 'brick' },
    blocks: [`
      ...ggg...
      gg.ggg.gg
      ggg.g.ggg
      1gg.g.gg1
      ...ggg...
      ....g....
      .mmmmmmm.
      .2mmmmm2.
      ..mmmmm..
      ..mmmmm..
    `, `
      .......g.......
      ......ggg......
      gg....ggg....gg
      gggg..ggg..gggg
      .gggg.ggg.gggg.
      .gggg..g..gggg.
      ...ggg.g.ggg...
      .....ggggg.....
      .......g.......
      ...mmmmmmmmm...
      ...mmmmmmmmm...
      ....mMMMMMm....
      ....mMMMMmm....
      ....mmMMmmm....
      .....mmmmm.....
    `],
  },
});
