import { type Pen, subject } from '../kit.js';
import { coat } from './mammal-parts.js';

function stag(pen: Pen): void {
  const { fill, cut, eye, oneOf } = pen;
  const stride = oneOf([0, 1]);
  // antlers
  fill('brown').solid().line(1.3, 'M 15.5 7 Q 10.5 5 10.5 0').line(1.3, 'M 14 5.5 L 14 1')
    .line(1.3, 'M 17 7 Q 22 5 22 0').line(1.3, 'M 18.5 5.5 L 18.5 1');
  fill('tan').solid().line(3, `M 4 18 L ${3 - stride} 21.5 L ${3 - stride} 25`, 1.6).line(2.6, `M 15.5 18 L ${16 + stride} 25`, 1.6)
    .leaf(3, 15, 0, 11, 2.4).leaf(15, 9.5, 10.5, 8, 2.4);
  fill('tan').solid().from(20).line(2, 'M 6.5 19 L 7 25', 1.6).line(2, 'M 12.5 19 L 12 25', 1.6);
  coat(pen, 'tan').poly(`M 2 17 Q 2 13 7 13.5 L 12 13.5 Q 14 12 14 8 Q 17 5 20 8 L 23.5 10 Q 23 12.5 19 12.5
    C 19 17 18 20.5 14 20.5 L 6 20.5 Q 2 20 2 17`);
  cut('white').from(24).oval(6.5, 16.5, 0.6).oval(9.5, 16.5, 0.6).oval(12.5, 16.5, 0.6);
  eye(17.5, 9.5, 0.6);
}

function face({ frame, fill, at, oneOf }: Pen): void {
  frame(0, 0, 25, 25);
  fill('brown').solid().poly('M 8 17 Q 7 22 2 26 L 16 26 L 17 18');
  const head = at(12.5, 14);
  head.fill('brown').solid().both().line(2, 'M 2.5 -5 Q 9.5 -7 9.5 -13').line(1.6, 'M 5 -7 Q 3 -9 3.5 -12').leaf(4, -2, 12, -4, 4);
  head.pale('tan').both().poly('M -1 -5.5 C 7 -6 6.5 1 4 4.5 Q 3.5 9 -1 9');
  head.fill(oneOf(['black', 'red'])).solid().both().oval(0, 5, 1.5, 1.4);
  head.eye(2.5, -0.5, 0.9, 1.3).both();
}

export const deer = subject({
  id: 'deer',
  title: 'Deer',
  setting: 'land',
  leastSide: 14,
  draw: stag,
  detailedFrom: 20,
  detailed: (pen) => pen.oneOf([stag, face])(pen),
  sprites: {
    key: { k: 'black', t: 'tan', u: 'brown' },
    blocks: [`
      u.u.u.u
      uuu.uuu
      ..u.u..
      1ttttt1
      .tKtKt.
      ..ttt..
      ..ttt..
    `, `
      ...u.u.u.u
      ...uuu.uuu
      .....u.u..
      .....ttt..
      1....ttttt
      ttttttt...
      ttttttt...
      ttttttt...
      t.2.2.t...
      t.2.2.t...
    `],
  },
});
