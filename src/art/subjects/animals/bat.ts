import { type Pen, subject } from '../kit.js';

function flying({ fill, cut, at, oneOf }: Pen): void {
  const lifts = oneOf([[0, 5], [5, 0], [1, 3]]);
  const wing = oneOf(['purple', 'slate']);
  for (const [turn, lift] of lifts.entries()) {
    at(0, 0, { flip: turn === 1 }).fill(wing).poly(`M 2 11 Q 6 10 7 ${lift} Q 13 ${lift + 3} 13 ${lift + 14}
      Q 10.5 ${lift + 10} 9 ${16 + lift / 2} Q 6 ${13 + lift / 2} 5 19 L 2 17`);
  }
  fill('black').both().oval(0, 15.5, 3, 4.5).oval(0, 9, 4.5, 3.8).poly([1, 6, 4, 1.5, 4.5, 8]).box(1, 19, 2, 22);
  cut('yellow').both().oval(2, 8.5, 1);
  cut('white').both().box(0, 11, 1.5, 12).box(0.6, 11, 1.5, 13);
}

export const bat = subject({
  id: 'bat',
  title: 'Bat',
  setting: 'air',
  leastSide: 14,
  themes: ['halloween'],
  draw({ fill, eye, vary }) {
    const tip = vary(0, 3);
    fill('purple').both().poly([1, 8, 4, 7, 7, tip, 12, tip + 3, 13, 13, 10, 10, 8, 13.5, 5.5, 11, 2, 14]);
    fill('slate').both().oval(0, 11, 2.4, 4.6).box(0, 4.5, 2.8, 8.5).poly([0.8, 5, 2.8, 1, 2.8, 5]);
    eye(1.3, 6.5, 0.5).both();
  },
  detailedFrom: 20,
  detailed: flying,
  sprites: {
    key: { a: 'slate', v: 'purple' },
    blocks: [`
      ..a..a..
      v.aaaa.v
      vvvaavvv
      vvvaavvv
      v1.aa.1v
    `, `
      .v......v.
      vv.a..a.vv
      vv.aaaa.vv
      vvvaaaavvv
      vvvvaavvvv
      vvvvaavvvv
      v.v.aa.v.v
      1...22...1
    `],
  },
});
