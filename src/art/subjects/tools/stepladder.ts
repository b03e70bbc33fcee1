import { spaced, subject } from '../kit.js';

export const stepladder = subject({
  id: 'stepladder',
  title: 'Ladder',
  setting: 'plain',
  leastSide: 12,
  draw({ fill, vary, count, oneOf }) {
    const half = vary(4, 5.4);
    const wood = oneOf(['tan', 'brown', 'grey', 'red']);
    fill(wood).solid().both().box(half - 1, 0, half + 1, 21);
    for (const y of spaced(count(4, 5), 2.4, 18.4)) fill(wood).solid().both().line(1.3, [0, y, half, y]);
  },
  sprites: {
    key: { t: 'tan', w: ['tan', 'brown', 'red'] },
    blocks: [`
      ww...ww
      wwwwwww
      ww...ww
      ww...ww
      wwwwwww
      ww...ww
      ww...ww
      wwwwwww
      ww...ww
      ww...ww
    `, `
      ......tt.....tt
      ......ttttttttt
      .....tt.....tt.
      .....tt.....tt.
      ....ttttttttt..
      ....tt.....tt..
      ...tt.....tt...
      ...ttttttttt...
      ..tt.....tt....
      ..tt.....tt....
      .ttttttttt.....
      .tt.....tt.....
      tt.....tt......
      tt.....tt......
      ...............
    `],
  },
});
