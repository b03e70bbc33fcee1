import { type Pen, subject } from '../kit.js';
import { coat } from './mammal-parts.js';

function walking(pen: Pen): void {
  const { fill, part, cut, eye, oneOf, chance } = pen;
  const hide = oneOf(['tan', 'sand']);
  const isBactrian = chance(0.5);
  const humps = isBactrian ? 'C 2 2 7 2 8 9 L 9 9 C 10 2 14 2 15 10' : 'C 3 8 5 3 8.5 3 C 12 3 13 8 15 11';
  const stride = oneOf([0, 1]);
  fill(hide).solid().line(3, `M 3.5 15 L ${3 - stride} 23`, 2).line(3, `M 14 15 L ${14.5 + stride} 23`, 2)
    .box(2 - stride, 22.5, 5.5 - stride, 24).box(13.5 + stride, 22.5, 17 + stride, 24)
      .poly('M 17.5 3 L 17 -0.5 L 20 2');
  fill(hide).solid().from(20).line(2, 'M 6.5 15 L 7.5 23').line(2, 'M 11 15 L 10.5 23');
  coat(pen, hide).poly(`M 1 12 ${humps} Q 17.5 12 17.5 8 L 17.5 3 Q 19 0 23 1.5 L 26 3 Q 27 7 22.5 7
    C 23 13 21 17 15 17 L 5 17 Q 0.5 17 1 12`);
  if (!isBactrian) part('red').solid().from(20).poly('M 5 5 Q 8.5 1 12 5 L 12 12 L 5 12');
  if (!isBactrian) cut('gold').from(20).box(6, 9, 11, 10);
  eye(21, 4, 0.6);
}

export const camel = subject({
  id: 'camel',
  title: 'Camel',
  setting: 'land',
  leastSide: 14,
  draw: walking,
  detailedFrom: 20,
  detailed: walking,
  sprites: {
    key: { k: 'black', t: 'tan' },
    blocks: [`
      .t.t.tt
      tttt.t1
      tttttt.
      ttttt..
      t..t...
      t..t...
    `, `
      .......tt.
      .......ttt
      ..tt...t..
      .tttt..t..
      tttttttt..
      tttttttt..
      ttttttt...
      t.t.t.t...
      t.t.t.t...
      t.t.t.t...
    `, `
      ..........t....
      ..........tttt.
      ..t...t...tKttt
      .ttt.ttt..ttttt
      .ttt.ttt..tt...
      ttttttttt.tt...
      ttttttttt.tt...
      tttttttttttt...
      tttttttttttt...
      .tttttttttt....
      .tt.t..t.t.....
      .t..t..t.t.....
      .t..t..t.t.....
      .t..t..t.t.....
      .tt.tt.t.tt....
    `],
  },
});
