import { subject } from '../kit.js';

export const leaningTower = subject({
  id: 'leaning-tower',
  title: 'Leaning Tower of Pisa',
  setting: 'land',
  leastSide: 17,
  draw({ fill, cut, frame, oneOf }) {
    const middle = (storey: number): number => 7.5 + storey;
    frame(0, 0, 20, 20);
    const stone = oneOf(['tan', 'grey']);
    // each storey stands a cell farther over
    for (const storey of [0, 1, 2, 3]) {
      const [x, top] = [middle(storey), 15 - 4 * storey];
      fill(stone).solid().box(x - 4.5, top, x + 4.5, top + 4);
      cut('cream').panes(x - 2.5, top + 1, x + 2.5, top + 3, 1, 2);
    }
    fill(stone).solid().box(middle(4) - 2.5, 0, middle(4) + 2.5, 3);
    fill('green').solid().box(0, 19, 19, 20);
  },
});
