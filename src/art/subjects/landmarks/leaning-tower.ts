import { subject } from '../kit.js';

export const leaningTower = subject({
  id: 'leaning-tower',
  title: 'Leaning Tower of Pisa',
  setting: 'land',
  leastSide: 17,
  draw({ fill, at, oneOf }) {
    const tower = at(0, 0, { turns: 0.035 });
    tower.fill(oneOf(['tan', 'grey'])).solid().both().box(0, -18, 4.5, 0).box(0, -21, 2.8, -18);
    for (const y of [-15, -10, -5]) for (const x of [-2.4, 0, 2.4]) tower.cut('cream').line(1, [x, y - 0.8, x, y + 0.8]);
    fill('green').solid().box(-8, -1, 10, 1);
  },
});
