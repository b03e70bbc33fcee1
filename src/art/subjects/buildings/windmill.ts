import { STONE, subject } from '../kit.js';
import { doorway } from './parts.js';

export const windmill = subject({
  id: 'windmill',
  title: 'Windmill',
  setting: 'land',
  leastSide: 17,
  draw(pen) {
    const { fill, at, frame, oneOf } = pen;
    frame(0, 0, 19, 19);
    fill(oneOf(STONE)).solid().poly([8, 7, 11, 7, 13.5, 19, 5.5, 19]);
    for (const quarter of [0, 1, 2, 3]) {
      const sail = at(9.5, 7.5, { turns: 0.125 + quarter / 4 });
      sail.fill('red').solid().line(1, [0, 0, 0, -9]).box(0, -9.4, 2.8, -3.4);
    }
    doorway(pen, 9.5, 1.5, 15, 19);
  },
  detailed(pen) {
    const { fill, at, oneOf } = pen;
    const turn = oneOf([0.125, 0.125, 0.074]);
    fill(oneOf(['brick', 'slate', 'brown'])).solid().poly('M 9.5 10 C 9.5 4 15.5 4 15.5 10 L 18.5 27 L 6.5 27');
    doorway(pen, 12.5, 1.5, 22, 27);
    // four sails, each with a bar across
    for (const quarter of [0, 1, 2, 3]) {
      const sail = at(12.5, 10.5, { turns: turn + quarter / 4 });
      sail.pale('cream').box(-0.5, -13, 4.6, -3.6);
      sail.fill('brown').solid().line(1.1, [0, 0, 0, -12.5]).line(1, [0, -8.4, 4, -8.4]);
    }
  },
});
