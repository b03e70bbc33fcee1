import { polar, STONE, subject } from '../kit.js';
import { doorway } from './parts.js';

export const windmill = subject({
  id: 'windmill',
  title: 'Windmill',
  setting: 'land',
  leastSide: 17,
  draw(pen) {
    const { fill, vary, oneOf } = pen;
    const turn = oneOf([0.125, 0.125, 0.11]);
    fill(oneOf(STONE)).poly([-1.4, 7, 1.4, 7, vary(3.4, 4), 21, -3.7, 21]);
    for (const sail of [0, 0.25, 0.5, 0.75]) {
      fill('brown').line(1.1, [0, 7, ...polar(0, 7, 5, turn + sail)]);
      fill('red').line(2.4, [...polar(0, 7, 5, turn + sail), ...polar(0, 7, 9.3, turn + sail)], 3.2);
    }
    doorway(pen, 0, 1.1, 16.3);
  },
});
