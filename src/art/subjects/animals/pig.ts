import { type Colour, type Pen, subject } from '../kit.js';
import { patched, pose, sitting, standing, turf } from './mammal-parts.js';

function head({ fill, pale, cut, eye }: Pen, fur: Colour): void {
  pale(fur, 'brick').both().oval(0, 0, 8.5, 7);
  fill('brick').solid().both().poly('M 2.5 -6.5 Q 6 -9.6 9.5 -8.5 Q 9.5 -5 7 -3').oval(0, 2, 4.4, 2.4);
  cut('blush').both().oval(1.2, 2, 0.5, 0.9);
  eye(3.5, -2.5, 0.85, 1.15).both();
}

function tail({ fill }: Pen): void {
  fill('brick').solid().line(1.2, 'M 2 0.5 L -3 -0.5 L -3 -4.5 L -1 -4.5');
}

function trotting(pen: Pen): void {
  const { fill, cut, eye, oneOf } = pen;
  patched(pen, ['pink', 'brick'], `M 5 21 L 5 16 C 0 11 3 3 12 3 Q 19 3 22 8 L 26 8 L 26 14 L 22 14
    Q 21 16 18.5 17 L 18.5 21
    L 14 21 L 14 18 L 9.5 18 L 9.5 21 Z`, [`M 0 12 Q ${oneOf([10, 14])} 13 11 0 L 0 0`,
      'M 23 7 L 27 7 L 27 15 L 23 15']);
  fill('brick').solid().line(1.2, 'M 3.5 9 L -0.5 8 L -0.5 4 L 2 4');
  fill('brick').solid().poly('M 14.5 6 Q 14.5 1 20 0 Q 21 3 19.5 6');
  cut('brick').from(24).line(0.8, 'M 17 12.5 L 18 13.5 L 20.5 13.5');
  turf(pen, 3, 22, 20, 'brown');
  eye(19, 9, 0.85);
}

export const pig = subject({
  id: 'pig',
  title: 'Pig',
  setting: 'land',
  leastSide: 15,
  detailedFrom: 20,
  detailed(pen) {
    if (pen.chance(0.35)) trotting(pen);
    else pose(pen, [standing, sitting, sitting], { fur: 'pink', head, tail });
  },
  draw({ fill, cut }) {
    fill('pink').solid().both().oval(0, 8.5, 7, 6.5).poly('M 2 3 Q 4 0 7.5 0 Q 7.5 4 6 6');
    cut('blush').both().oval(0, 10.5, 3.6, 2.4).box(2.5, 5, 3.5, 7);
    fill('brick').solid().both().box(0.5, 9.6, 1.5, 11.4);
  },
  sprites: {
    key: { i: 'pink', k: 'black', m: 'brick', q: 'cream' },
    blocks: [`
      ......i...
      ..iiiiii..
      i..iiiiii.
      iiiiiiKiii
      .iiiiiiiii
      .iiiiiiiii
      .iiiiiii..
      ..ii..ii..
      ..ii..ii..
    `, `
      ii......ii
      iii....iii
      .iiiiiiii.
      iiKiiiiKii
      iiiiiiiiii
      iiQQQQQQii
      iiQmQQmQii
      iiQQQQQQii
      .iiiiiiii.
      ..iiiiii..
    `, `
      mmm.........mmm
      mmmm.mmmmm.mmmm
      mmmmmmIIImmmmmm
      .mmIIIIIIIIImm.
      .mIIIIIIIIIIIm.
      mmIIkIIIIIkIImm
      mIIIkIIIIIkIIIm
      mIIIIIIIIIIIIIm
      mIIIImmmmmIIIIm
      mIIImmQmQmmIIIm
      mIIImmQmQmmIIIm
      mmIIImmmmmIIImm
      .mmIIIIIIIIImm.
      ..mmmIIIIImmm..
      ....mmmmmmm....
    `],
  },
});
