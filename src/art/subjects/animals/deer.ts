import { type Pen, subject } from '../kit.js';
import { turf } from './mammal-parts.js';

function stag(pen: Pen): void {
  const { fill, cut, eye, oneOf } = pen;
  const stride = oneOf([0, 1]);
  // antlers
  fill('brown').solid().line(1.45, 'M 15.5 7 L 14 4.5 L 10.5 4.5 L 10.5 0').line(1.45, 'M 14 4.5 L 14 0')
    .line(1.45, 'M 17 7 L 18.5 4.5 L 22 4.5 L 22 0').line(1.45, 'M 18.5 4.5 L 18.5 0');
  fill('tan').solid().line(3, `M 4 18 L ${3 - stride} 21.5 L ${3 - stride} 25`, 1.6).line(2.6,
    `M 15.5 18 L ${16 + stride} 25`, 1.6)
    .line(2, 'M 3 15 L 1 12.5').leaf(15, 9.5, 10.5, 8, 2.4);
  fill('tan').solid().from(20).line(2, 'M 6.5 19 L 7 25', 1.6).line(2, 'M 12.5 19 L 12 25', 1.6);
  (pen.side < 24 ? fill('tan').solid() : fill('tan'))
    .poly(`M 2 17 Q 2 13 7 13.5 L 12 13.5 Q 13.5 12 13.5 8 Q 17 4.5 20.5 7.5 L 24 10 Q 24 13 19 13
    C 19 17 18 20.5 14 20.5 L 6 20.5 Q 2 20 2 17`);
  if (pen.side >= 24) turf(pen, oneOf([0, 1.5]), oneOf([18, 21]), 25);
  cut('brown').from(24).oval(6.5, 16.5, 0.6).oval(9.5, 16.5, 0.6).oval(12.5, 16.5, 0.6);
  eye(17.5, 9.5, 0.6);
}

function face({ frame, fill, at, oneOf }: Pen): void {
  frame(0, 0, 25, 25);
  fill('tan').poly(`M 8 16 Q 7 21 ${oneOf([1, 3, 5])} 25 L ${oneOf([16, 17])} 25 L 16.5 17`);
  const head = at(12.5, 13);
  head.fill('brown').solid().both().line(2, 'M 2.5 -5 Q 9.5 -7 9.5 -13').line(1.6, 'M 5 -7 Q 3 -9 3.5 -12')
    .leaf(5, -2, 12.5, -4, 4);
  head.pale('tan', 'brown').both().poly('M -1 -5.5 C 8.5 -6 8 1 4.5 4.5 Q 3.5 8 -1 8');
  head.fill(oneOf(['black', 'red'])).solid().both().oval(0, 4.5, 1.5, 1.4);
  head.eye(3, -0.5, 0.85, 1.15).both();
}

export const deer = subject({
  id: 'deer',
  title: 'Deer',
  setting: 'land',
  leastSide: 14,
  draw: stag,
  detailedFrom: 20,
  detailed: (pen) => (pen.side < 24 ? stag : pen.oneOf([stag, stag, face]))(pen),
  sprites: {
    key: { k: 'black', t: 'tan', u: 'brown', w: 'white' },
    blocks: [`
      u.u.u.u
      uuu.uuu
      ..u.u..
      1ttttt1
      .tKtKt.
      ..ttt..
      ..ttt..
    `, `
      .u.u.u....  u.u...u.u  u.u...u.u
      .uuuuu....  uuu...uuu  uuu...uuu
      .tttt.....  ..uu.uu..  ..uu.uu..
      ttKtt.....  ...ttt...  t..ttt..t
      ttttt....w  .ttttttt.  ttttttttt
      ...ttttttt  ..tKtKt..  ..tKtKt..
      ...tttttt.  ..ttttt..  ..ttttt..
      ...tttttt.  ...ttt...  ...ttt...
      ...t....t.  ...tWt...  ...tWt...
      ...t....t.  ...ttt...  ...ttt...
    `, `
      ......u.u...u.u  u.u.u.....u.u.u
      ......u.u.u.u.u  u.u.u.....u.u.u
      ......uuu.uuuuu  uuuuu.....uuuuu
      ........u.u....  ..uuu.....uuu..
      ......t.ttt....  ....uu...uu....
      ......ttttttt..  tt..ttttttt..tt
      ........ttKtttt  .ttttttttttttt.
      t.......ttttttt  ..tttKtttKttt..
      tt.....ttttt...  ....tKtttKt....
      .ttttttttttt...  ....ttttttt....
      .ttWttWttttt...  .....ttttt.....
      .tttttttttt....  .....tWWWt.....
      .tt.t...t.t....  .....tWkWt.....
      .t..t...t.t....  .....tWWWt.....
      .t..t...t.t....  ......ttt......
    `],
  },
});
