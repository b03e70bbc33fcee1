import { subject } from '../kit.js';

export const flyingSaucer = subject({
  id: 'flying-saucer',
  title: 'Flying saucer',
  setting: 'space',
  leastSide: 13,
  style: 'ship',
  draw({ at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const ship = at(7.5, 0);
    ship.pale('sky', 'teal').both().oval(0, 5.5, 3.5, 4.5);
    ship.fill('grey').solid().both().line(1.1, [3, 10, 5, 13.5]).box(4.5, 13, 6.5, 14);
    ship.fill(oneOf(['grey', 'purple'])).solid().both().oval(0, 8.5, 7.5, 2.5);
    ship.cut('yellow').both().box(0, 8, 0.5, 9).box(2.5, 8, 3.5, 9).box(5.5, 8, 6.5, 9);
  },
  detailed({ at, vary, oneOf }) {
    const ship = at(12.5, 13, { turns: oneOf([-1, 1]) * vary(0.02, 0.045) });
    // legs
    ship.fill('slate').solid().both().poly([2, 4, 6.5, 4, vary(8, 9.5), 10, 5, 10]);
    // the dome and its pilot
    const cabin = at(12.5, 0);
    cabin.pale('sky').both().poly('M 0 0 C 6 0 8.5 7 8 15 L 0 15');
    cabin.fill('green').solid().both().poly('M 0 4 C 6 4 5.5 9 1.5 10 L 2.5 13 L 0 13');
    cabin.cut('black').both().box(1, 6, 2, 8);
    ship.part(oneOf(['grey', 'purple', 'red'])).both().poly('M 0 -1.5 Q 9 -1.5 13 2.5 Q 9 6.5 0 6.5');
    for (const x of [-7, -2.4, 2.4, 7]) ship.cut('navy').oval(x, 2.5, 1);
  },
});
