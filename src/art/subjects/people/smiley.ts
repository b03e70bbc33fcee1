import { arc, subject } from '../kit.js';

export const smiley = subject({
  id: 'smiley',
  title: 'Smiley face',
  setting: 'plain',
  leastSide: 10,
  draw({ fill, cut, vary }) {
    fill('gold').both().oval(0, 0, 10);
    cut('black').both().oval(3.6, -3, 1.3, vary(1.3, 2.4)).line(1.5, arc(0, 0.5, vary(5, 6), 5.6, 0.3, 0.5));
  },
  sprites: {
    key: { d: 'gold', k: 'black', r: 'red' },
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
    `],
  },
});
