import { subject } from '../kit.js';

export const clockTower = subject({
  id: 'clock-tower',
  title: 'Clock tower',
  setting: 'plain',
  leastSide: 18,
  draw({ at, oneOf }) {
    const tower = at(10.5, 0);
    tower.fill('slate').solid().both().poly([0, -0.4, 1.5, 2, 5.5, 5, 0, 5]);
    tower.fill(oneOf(['tan', 'brick'])).solid().both().box(0, 5, 5.5, 16).box(0, 16, 4.5, 21);
    tower.cut('cream').oval(0, 10.5, 4.5).panes(-2.5, 17, 2.5, 20, 1, 3);
    tower.fill('black').line(1, [0, 7.5, 0, 10.5, oneOf([-2, 2]), 10.5]);
  },
});
