import { type Pen, subject } from '../kit.js';

function flying({ fill, cut, at, oneOf }: Pen): void {
  const lifts = oneOf([[0, 4], [4, 0], [0, 2], [1, 3]]);
  const skin = oneOf(['purple', 'grey']);
  for (const [turn, lift] of lifts.entries()) {
    at(0, 0, { flip: turn === 1 }).fill(skin)
      .poly(`M 1 12 Q 6.5 11 6.5 ${lift + 1} L 8.5 ${lift + 1} Q 13.5 ${lift + 4} 13.5 ${lift + 16}
      L 12.5 ${lift + 16} Q 11 ${lift + 11.5} 9.5 ${lift / 2 + 18} L 8 ${lift / 2 + 18}
        Q 6 ${lift / 2 + 13.5} 3.5 19 L 1 17`);
  }
  fill('black').both().oval(0, 16, 3.5, 4.5).oval(0, 9, 4.8, 4).poly([1, 6, 3.5, 1.5, 4.5, 1.5, 4.5, 8])
    .box(0.8, 19, 2.4, 22.5);
  // eyes and a grin
  cut('yellow').both().oval(2, 8, 0.8, 1);
  cut('white').from(24).both().box(0, 11, 1.5, 12);
}

export const bat = subject({
  id: 'bat',
  title: 'Bat',
  setting: 'air',
  leastSide: 14,
  themes: ['halloween'],
  draw({ fill, eye, vary }) {
    const tip = vary(0, 3);
    fill('purple').solid().both().poly([1, 8, 4, 7, 7, tip, 12, tip + 3, 13, 13, 10, 10, 8, 13.5, 5.5, 11, 2, 14]);
    fill('slate').solid().both().oval(0, 11, 2.4, 4.6).box(0, 4.5, 2.8, 8.5).poly([0.8, 5, 2.8, 1, 2.8, 5]);
    eye(1.3, 6.5, 0.5).both();
  },
  detailedFrom: 20,
  detailed: flying,
  sprites: {
    key: { a: 'slate', v: 'purple', y: 'yellow' },
    blocks: [`
      ..a..a..
      v.aaaa.v
      vvvaavvv
      vvvaavvv
      v1.aa.1v
    `, `
      .v......v.  v........v
      vv.a..a.vv  vv.a..a.vv
      vv.aaaa.vv  vv.aaaa.vv
      vvaYaaYavv  vvvYaaYvvv
      vvvaaaavvv  vvvaaaavvv
      vvvvaavvvv  .vvvaavvv.
      v.v.aa.v.v  .v.vaav.v.
      v........v  ....aa....
    `, `
      ..v.........v..
      .vv..a...a..vv.
      .vv..aa.aa..vv.
      vvv..aaaaa..vvv
      vvvv.aYaYa.vvvv
      vvvv.aaaaa.vvvv
      vvvvv.aaa.vvvvv
      vvvvvvaaavvvvvv
      vvvvvvaaavvvvvv
      vv.vvvaaavvv.vv
      v...v.aaa.v...v
      v.....aaa.....v
      ......a.a......
    `],
  },
});
