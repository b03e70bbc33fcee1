import { subject } from '../kit.js';
import { roundEye } from './sea-parts.js';

export const crab = subject({
  id: 'crab',
  title: 'Crab',
  setting: 'underwater',
  leastSide: 14,
  draw({ fill, erase, eye, cut, vary, oneOf }) {
    const shell = oneOf(['red', 'orange']);
    fill(shell).both().oval(0, 12.5, 5.8, 3.7).line(1.1, [2, 10, 2, 6.8]);
    fill(shell).both().line(1.1, [5, 12.8, 8.5, 12.8, 10, 15]).line(1.1, [4, 15, 6.8, 16.3, 7.3, 19]);
    for (const side of [-1, 1]) {
      const claw = vary(2.5, 5);
      fill(shell).line(1.5, [side * 4.5, 11, side * 7.5, 8.5, side * 7.3, claw]).oval(side * 7.2, claw, 2.9, 3.2);
      erase().poly([side * 7.2, claw + 1, side * 5.8, claw - 3.6, side * 8.4, claw - 3.6]);
    }
    eye(2, 11.5).both();
    cut('cream').from(20).both().line(0.7, [0, 14.2, 1.6, 13.9]);
  },
  detailed({ fill, cut, at, oneOf }) {
    const shell = oneOf(['red', 'orange']);
    const [high, low] = oneOf([[3.8, 8], [3.8, 6.5]]);
    const limbs = fill('brick').solid().both();
    limbs.line(1.6, 'M 7 17.5 Q 11.5 17 11.7 21').line(1.6, 'M 6 20 Q 9 21 8.5 24.5')
      .line(1.6, 'M 3 21 Q 5 23 4.5 24.5');
    for (const [y, flip] of [[high, false], [low, true]] as const) {
      // A claw
      const arm = at(0, y, { flip }).fill('red').solid().line(1.8, `M 7 ${15 - y} Q 10.5 ${13 - y} 9.7 3`);
      arm.poly('M 9.5 4 C 5 3 5.5 -3 8.5 -4 L 9.5 0.5 L 11 -4 C 14 -2 13.5 3.5 9.5 4');
    }
    fill('brick').solid().both().box(1.8, 10, 3.2, 14);
    fill(shell).oval(0, 17.3, 8, 4.8);
    for (const x of [-2.8, 2.8]) roundEye(at(0, 0), x, 9.5);
    cut('black').both().line(1, 'M 0 19 Q 2.5 19 3.5 16.8'); // smile
  },
  sprites: {
    key: { k: 'black', r: 'red' },
    blocks: [`
      r.r.r.r
      rrr.rrr
      .r...r.
      .rrrrr.
      rrKrKrr
      1rrrrr1
      r.r.r.r
    `, `
      .rr....rr.
      rr......rr
      rr.r..r.rr
      .rrr..rrr.
      ..r....r..
      ..rrrrrr..
      rrrKrrKrrr
      .1rrrrrr1.
      rr.rrrr.rr
      r.2....2.r
    `],
  },
});
