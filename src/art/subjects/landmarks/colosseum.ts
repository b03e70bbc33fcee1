import { subject } from '../kit.js';

export const colosseum = subject({
  id: 'colosseum',
  title: 'Colosseum',
  setting: 'land',
  leastSide: 18,
  draw({ fill, cut, vary, oneOf }) {
    const stone = oneOf(['tan', 'brick']);
    const breach = vary(11, 13);
    fill(stone).solid().poly([0, 1.4, 5, 0, breach, 0, breach + 3, 5.6, 20, 6, 22, 7.6, 22, 17, 0, 17]);
    cut('cream').panes(1.6, 2.4, breach - 0.6, 4.4, 1.6, 2).panes(1.6, 7.4, 20.4, 10.4, 1.8, 3)
      .panes(1.6, 12.4, 20.4, 16, 1.8, 3.6);
  },
});
