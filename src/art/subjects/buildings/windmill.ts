import { STONE, subject } from '../kit.js';
import { doorway } from './parts.js';

export const windmill = subject({
  id: 'windmill',
  title: 'Windmill',
  setting: 'land',
  leastSide: 17,
  draw(pen) {
    const { at, frame, oneOf } = pen;
    frame(0, 0, 19, 19);
    const mill = at(9.5, 7.5);
    mill.fill(oneOf(STONE)).solid().both().poly([0, -1.5, 1.5, -1.5, 1.5, 4, 3.8, 11.5, 0, 11.5]);
    mill.fill('red').solid().both().poly([0, 0, 1, -2.6, 6, -7.6, 8.4, -5.2, 3, 0])
      .poly([0, 0, 3, 0, 9, 4.6, 7, 7, 2, 2.6]);
    doorway(pen, 9.5, 1, 15, 18);
  },
  detailed(pen) {
    const { fill, cut, at, vary, oneOf } = pen;
    const mill = at(12.5, 11.5);
    const reach = vary(10.5, 11.5);
    mill.fill(oneOf(['brick', 'slate', 'brown'])).solid().both().poly('M 0 -4 Q 3 -4 3 2 L 5.5 16 L 0 16');
    fill('green').solid().poly(`M ${vary(0, 3)} 28 Q 12.5 24 ${vary(22, 25)} 28`);
    doorway(pen, 12.5, 1.5, 21.6, 25.6);
    // four sails, which widen from the hub
    const turn = oneOf([0.1, 0.125, 0.15]);
    for (const quarter of [0, 1, 2, 3]) {
      const sail = mill.at(0, 0, { turns: turn + quarter / 4 });
      sail.pale('cream').poly([-1.2, -3, -3.4, -reach - 2, 3.4, -reach - 2, 1.2, -3]);
    }
    fill('black').oval(12.5, 11.5, 2.5);
    cut('gold').oval(12.5, 11.5, 0.5);
  },
});
