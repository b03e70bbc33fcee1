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
  detailedFrom: 20,
  detailed({ fill, cut, at, chance, oneOf }) {
    const ship = at(12.5, 12, { turns: oneOf([-0.04, 0.04, 0.03]) });
    // a beam or legs
    if (chance(0.5)) ship.pale('yellow').both().poly([0, 4, 3, 4, 7, 13, 0, 13]);
    else ship.fill('slate').solid().both().line(1.4, [4, 4, 7, 11]).line(1.4, [6, 11, 9, 11]);
    // the dome and its pilot
    ship.pale('sky').both().poly('M 0 -12 C 6 -12 7.5 -6 7.5 0 L 0 0');
    fill('green').solid().oval(12.5, 6.5, 3.5, 3).box(11, 8, 14, 12);
    cut('black').box(10, 5.5, 12, 7.4).box(13, 5.5, 15, 7.4);
    ship.fill(oneOf(['grey', 'purple', 'red'])).both().poly('M 0 -1.5 Q 9 -1.5 13 2.5 Q 9 6.5 0 6.5');
    for (const x of [-7, -2.4, 2.4, 7]) ship.cut('navy').oval(x, 2.5, 1);
  },
});
