import { type Pen, subject } from '../kit.js';
import { patched } from './mammal-parts.js';

function charging(pen: Pen): void {
  const { fill, eye, oneOf } = pen;
  fill('slate').solid().poly(`M 21 11 Q 24 8 24.5 ${oneOf([0, 1.5])} Q 28 7 25.5 12`).leaf(14.5, 6.5, 13, 0, 3.6);
  fill('slate').solid().from(18).poly('M 18 8.5 L 20 4.5 L 21.5 10');
  const body = `M 1 21 L 1 15 C -2 7 2 3 8 4 Q 14 3 17 6 Q 20 10 24.5 10 C 28 14 25 17 21 16.5 L 15.5 15.5 L 15 21
    L 10 21 L 10 17 L 6 17 L 6 21 Z`;
  const belly = oneOf([13, 14.5]);
  patched(pen, ['silver', 'slate'], body,
    [`M -1 9 Q 3 ${belly + 1} 10.5 ${belly} L 12 7 Q 12 13 17 15.5 L 17 22 L -1 22`]);
  eye(17, 11.6, 0.85);
}

export const rhino = subject({
  id: 'rhino',
  title: 'Rhinoceros',
  setting: 'land',
  leastSide: 15,
  draw: charging,
  detailedFrom: 20,
  detailed: charging,
  sprites: {
    key: { a: 'slate', e: 'grey', k: 'black' },
    blocks: [`
      ..............a
      ........e.....a
      ..eeeee.ee...aa
      .eeeeeeeee.a.aa
      eeeeeeeeeeeaeaa
      eeeeeeeeeeeeeee
      eeeeeeeeeKeeeee
      eeeeeeeeeeeeeee
      eeeeeeeee.eeee.
      eee...eee......
      eee...eee......
      eee...eee......
    `],
  },
});
