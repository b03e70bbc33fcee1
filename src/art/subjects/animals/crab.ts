import { subject } from '../kit.js';
import { smile } from './sea-parts.js';

export const crab = subject({
  id: 'crab',
  title: 'Crab',
  setting: 'underwater',
  leastSide: 14,
  detailedFrom: 20,
  draw({ fill, eye, at, frame, oneOf }) {
    frame(-7.5, 0, 7.5, 15);
    const shell = fill(oneOf(['red', 'orange'])).solid().both().oval(0, 10, 5.5, 3);
    shell.box(0, 10, 7.5, 11).box(6.5, 10, 7.5, 13).box(2.5, 12, 4.5, 14).box(3.5, 14, 5.5, 15);
    for (const [top, flip] of [[0, false], [oneOf([0, 1, 2]), true]] as const) {
      // A claw
      const claw = at(0, top, { flip });
      claw.fill('red').solid().oval(5, 2.5, 2.5).box(3.5, 4, 5.5, 9 - top);
      claw.erase().box(4.5, 0, 5.5, 3);
    }
    eye(2, 9.5, 0.5).both();
  },
  detailed({ fill, pale, eye, at, chance, oneOf }) {
    const shell = oneOf(['red', 'orange']);
    const [high, low] = oneOf([[3.8, 8], [3.8, 6.5]]);
    const legs = fill('brick').solid().both().line(1.8, 'M 7 17.5 Q 11.5 17 11.7 21');
    legs.line(1.8, 'M 6 20 Q 9 21 8.5 24.5').line(1.8, 'M 3 21 Q 5 23 4.5 24.5');
    for (const [y, flip] of [[high, false], [low, true]] as const) {
      // A claw
      const arm = at(0, y, { flip }).fill('red').solid().line(1.8, `M 7 ${15 - y} Q 10.5 ${13 - y} 9.7 3`);
      arm.poly('M 9.5 4 C 5 3 5.5 -3 8.3 -4 L 9.5 0.8 L 11.2 -4 C 14 -2 13.5 3.5 9.5 4');
    }
    (chance(0.7) ? pale : fill)(shell).both().oval(0, 17, 8, 5.2).oval(3, 11.8, 3, 3.3);
    eye(3, 12, 1).both();
    smile(at(0, 0), 16.8, 3.4);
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
      r.r....r.r
      r.r....r.r
      rrr....rrr
      .r......r.
      .rrrrrrrr.
      ..rKrrKr..
      rrrrrrrrrr
      ..rrrrrr..
      rrr.rr.rrr
      r........r
    `, `
      .rr.r.....r.rr. .rr.r..........
      rrr.rr...rr.rrr rrr.rr.........
      rrr.rr...rr.rrr rrr.rr....r.rr.
      rrrrrr...rrrrrr rrrrrr...rr.rrr
      .rrrr.....rrrr. .rrrr....rr.rrr
      ..rr.......rr.. ..rr.....rrrrrr
      ..rr.rrrrr.rr.. ..rr......rrrr.
      ..rrrrrrrrrrr.. ..rr.rrrrr.rr..
      ...rrKrrrKrr... ..rrrrrrrrrrr..
      rrrrrKrrrKrrrrr ...rrKrrrKrr...
      r..rrrrrrrrr..r rrrrrrrrrrrrrrr
      ..rrrrKKKrrrr.. r..rrrKKKrrr..r
      .rr.rrrrrrr.rr. ..rrrrrrrrrrr..
      .r..r.....r..r. .rr.rrrrrrr.rr.
      .1..rr...rr..1. .r..r.....r..r.
    `],
  },
});
