import { subject } from '../kit.js';
import { fine } from './portrait-parts.js';

export const smiley = subject({
  id: 'smiley',
  title: 'Smiley face',
  setting: 'plain',
  leastSide: 10,
  draw(pen) {
    const { at, frame, chance, oneOf } = pen;
    frame(0, 0, 15, 15);
    const face = at(7.5, 0);
    face.fill('gold').solid().oval(0, 7.5, 7.5);
    const isOpen = pen.side >= 15 && chance(0.7);
    if (isOpen) face.cut('yellow').oval(0, 7, oneOf([5.5, 6.5]), 6);
    const marks = (isOpen ? face.fill('black') : face.cut('black')).both().box(1.5, 4, oneOf([2.5, 3.5]), 7);
    if (chance(0.5)) marks.poly([0, 9, 4.2, 9, 1.8, 11.8, 0, 11.8]);
    else marks.line(fine(pen), [3.2, 9.4, 2, 10.6, 0, 10.6]);
  },
  sprites: {
    key: { d: 'gold', k: 'black', r: 'red', y: 'yellow' },
    blocks: [`
      .k.k.  kk.kk
      .k.k.  kk.kk
      .....  .....
      r...r  r...r
      1rrr1  .rrr.
    `, `
      ..ddd..  .ddddd.
      .ddddd.  ddddddd
      ddKdKdd  ddKdKdd
      ddddddd  ddddddd
      dRdddRd  dRdddRd
      1dRRRd1  ddRRRdd
      ..ddd..  .ddddd.
    `, `
      ...dddd...
      .dddddddd.
      .ddKddKdd.
      dddKddKddd
      dddddddddd
      dKddddddKd
      ddKddddKdd
      .ddKKKKdd.
      .dddddddd.
      ...dddd...
    `],
  },
});
