import { subject } from '../kit.js';

export const flamingo = subject({
  id: 'flamingo',
  title: 'Flamingo',
  setting: 'land',
  leastSide: 14,
  detailedFrom: 20,
  draw({ fill, eye, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill('red').solid().box(7, 9, 8, 15).box(oneOf([5, 7]), 14, 10, 15).box(4, 9, 5, 13).box(4, 12, 9, 13);
    fill('pink').solid().poly('M 0 10 C 2 4 9 4 12 8 C 11 11 4 10 0 10').line(2, 'M 11 8 Q 12 6 10 4 L 9 3 L 9 2')
      .box(9, 0, 13, 3);
    fill('black').box(13, 1, 14, 3).box(13, 2, 15, 4).box(14, 4, 15, 5);
    eye(10.5, 1.5, 0.5);
  },
  detailed({ fill, pale, eye, chance, oneOf }) {
    fill('blue').solid().oval(11, 24.2, oneOf([7, 8, 9]), 1.3); // pool
    fill('red').solid().box(10.5, 17, 11.7, 24);
    if (chance(0.5)) fill('red').solid().box(6.5, 17, 7.7, 24);
    else fill('red').solid().box(6, 17, 7.2, 21.3).box(6, 20.3, 14, 21.3);
    fill('pink').solid().line(2.2, 'M 15 14 C 22 13 15 9 14.5 5.5 Q 14.5 2.5 17 2.5');
    pale('pink').poly('M 0 17 C 2 10 7 8 12 9 Q 16 10.5 17 14 C 15 19 7 19 0 17');
    fill('red').solid().poly('M 0 17 Q 3 11.5 9 12 C 13 13 10 16 0 17'); // wing
    fill('pink').solid().oval(18, 3, 3.6, 3);
    fill('black').poly('M 21 2 Q 26 2.5 24 9 L 22.5 6 L 20.5 5'); // bill
    eye(18.5, 2.8, 0.8);
  },
  sprites: {
    key: { b: 'blush', i: 'pink', k: 'black', r: 'red' },
    blocks: [`
      .....iii..
      .....i.ikk
      .....ii..k
      ......ii..
      ..iii..i..
      .iiiiiii..
      iiiiiiii..
      ...r.r....
      ...rrr....
      ...r......
    `, `
      .........iiii..
      ........iiKiik.
      ........ii.iikk
      ........ii...kk
      ........iii..k.
      ...iiii..iii...
      ..iiiiiii.iii..
      .iiiBBBiiiiii..
      iiiiiiiiiiiii..
      ii..iiiiiiii...
      .....r..r......
      ....rr..r......
      ....rrrrrr.....
      ........r......
      ......1rrrr....
    `],
  },
});
