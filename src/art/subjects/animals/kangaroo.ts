import { type Pen, subject } from '../kit.js';
import { patched } from './mammal-parts.js';

function upright(pen: Pen): void {
  const { fill, eye, oneOf } = pen;
  const tip = oneOf([17, 20]);
  const body = `M 0 ${tip} Q 4 23 6.5 18 C 7.5 12 12 11 13.5 8.5 C 12 1.5 19 1 21 4.5 L 25 6.5 Q 24.5 10 19 10
    C 18.5 13 20 17 17.5 20 L 14 23 L 11 24 L 10.5 21.5 C 6 25 1 25 0 ${tip}`;
  const haunch = `M -1 14 L 13 8 L 14 11 L 12 14.5 Q ${oneOf([15, 17])} 16 14.5 21 L 14 26 L -1 26`;
  patched(pen, ['tan', 'brown'], body, [haunch, 'M 22.5 4 L 26 4 L 26 11 L 22.5 11']);
  fill('brown').solid().leaf(15, 4, 10, -1.5, 3.2).box(10.5, 23, oneOf([21, 23]), 25)
    .line(2, 'M 18 13 L 22.5 13.4 L 23 15.5');
  fill('brown').solid().line(2, 'M 17.5 2.5 L 17.5 -1');
  eye(17.5, 6, 0.8);
}

export const kangaroo = subject({
  id: 'kangaroo',
  title: 'Kangaroo',
  setting: 'land',
  leastSide: 17,
  draw: upright,
  detailedFrom: 20,
  detailed: upright,
  sprites: {
    key: { k: 'black', t: 'tan', u: 'brown' },
    blocks: [`
      .......u..u....
      .......uu.u....
      ........tttt...
      ........ttKttt.
      ........tttttt.
      ........ttt....
      .......tttt....
      ......tttttttt.
      .....tttttt..t.
      .....ttttttt...
      ....tttttttt...
      t...ttttttt....
      tt.tttt.tt.....
      .tttt...tt.....
      ..tt....uuuuuu.
    `],
  },
});
