import { type Colour, FUR, type Pen, subject } from '../kit.js';
import { pose, sitting, standing } from './mammal-parts.js';

function head({ pale, fill, cut, eye, chance, side }: Pen, fur: Colour): void {
  pale(fur).both().oval(0, -2, 6.5, 6).oval(0, 2, 5.5, 4);
  // ears
  fill('brown').solid().both().poly('M 4 -8 C 8 -9 10 -4 9.5 0 C 9 3 6.5 2 6.5 0 Q 6.5 -5 4 -8');
  eye(2.5, -3, 0.85, 1.15).both();
  cut('black').both().oval(0, 0, 1.5, 1).line(0.8, 'M 0 0.5 L 0 2.5').line(0.8, 'M 0 3.5 L 2 3.5 L 3 2.5');
  if (side >= 24 && chance(0.5)) fill('red').solid().both().box(0, 4, 1.5, 7.5);
}

function tail({ fill }: Pen, fur: Colour): void {
  fill(fur).solid().line(2.6, 'M 2 0 Q -3.5 -1 -2.5 -7', 1.6);
}

function markings({ fill }: Pen): void {
  fill('brown').solid().oval(-1, 3, 3, 2.6);
}

/** A beagle from the side, sitting up. */
function begging(pen: Pen): void {
  const { fill, pale, cut, eye, oneOf } = pen;
  const fur = oneOf(['sand', 'white', 'tan']);
  pale(fur, 'brown').poly(`M 9 11 L 9 4 C 10 -1 17 -1 18 4 L 24 5 C 25 9 22 11 17 11 C 19 15 18 18 18 22 Q 21 22 21 25
    L 6 25 C 3 21 5 16 9 11`);
  // legs, and a haunch or a dark back
  const marks = cut('brown').line(1, 'M 13.5 18 L 13.5 24');
  if (pen.chance(0.5)) marks.line(1, 'M 8 18.5 Q 11 18.5 10.5 22');
  else marks.poly('M 3 14 L 10 14.5 Q 12 19 10.5 25 L 3 25');
  fill('brown').solid().line(2.4, `M 5 23 Q 0 22 1.5 ${oneOf([14, 16])}`, 1.4);
  cut('red').line(2, 'M 9.5 12 L 17 13');
  fill('brown').solid().poly('M 11 0.5 C 7 1 5 6 6 10 C 8 12 12 10 12.5 6 Z');
  fill('black').oval(23.5, 5.5, 1.6);
  cut('black').from(24).line(0.8, 'M 17 7.5 Q 18 9 21 8.6');
  eye(15, 4.5, 0.85, 1.15);
}

export const dog = subject({
  id: 'dog',
  title: 'Dog',
  setting: 'land',
  leastSide: 13,
  weight: 2,
  detailedFrom: 20,
  detailed(pen) {
    if (pen.chance(pen.side < 24 ? 0.7 : 0.35)) begging(pen);
    else pose(pen, [sitting, standing], { fur: pen.oneOf(['sand', 'white', 'tan']), head, tail, markings });
  },
  draw({ fill, cut, tint, eye, oneOf, chance }) {
    const body = fill(oneOf(FUR)).solid()
      .poly('M 7.5 7 L 7.5 0 L 10 2 L 12 2.2 L 12.5 3.4 L 15 3.4 L 15 6 L 12 6.6 L 11.5 9');
    if (chance(0.5)) {
      body.poly('M 8 6 L 12 7 L 12 14 L 13.4 14 L 13.4 15 L 3.5 15 Q 3 10 8 6').line(1.4, 'M 4 14 Q 0 13.5 1 9');
      cut('sand').box(8.6, 11.6, 9.6, 15);
    } else {
      body.box(2, 7.6, 12, 11.6).box(2, 11, 4, 15).box(10, 11, 12, 15).box(2, 14, 5, 15).box(10, 14, 13, 15)
        .line(1.4, 'M 2.6 8.4 Q 0.5 7 0.7 4');
    }
    tint('red').box(7, 6.6, 13, 7.6);
    eye(10.4, 3.7, 0.5);
  },
  sprites: {
    key: { f: FUR, h: 'sand', k: 'black', r: 'red', u: 'brown', w: 'white' },
    blocks: [`
      .f...  ff..1  .f...
      ff..1  ff..f  fff..
      .ffff  .ffff  .ff.1
      .ffff  .fff2  .ffff
      .f.2f  .f.f.  2f.ff
    `, `
      ..ff...
      fffk..1
      ffff..f
      ..fffff
      ..fffff
      ..f...f
      .2f..2f
    `, `
      ..ff......  .fff......  ...ff.....  ....f.....
      .fKff.....  .fKff.....  ..fffu....  ..fff.....
      kffffu...f  kffffu...f  kfKffuu...  kffWf....f
      ffffuu...f  ffffuu...f  fffffuu...  fffff....f
      ..rrr...ff  ..rrr...ff  .ffff.....  ...rr....f
      ..fffffff.  ..fffffff.  ...rrr...f  ...ffffff.
      ..fffffff.  ..fffffff.  ...ffff..f  ...ffffff.
      ..fffffff.  ..fffffff.  ...fffff.f  ...ffffff.
      ..ff...ff.  ..fff..ff.  ...f.fffff  ...f....f.
      .fff..fff.  .fff..fff.  ..ff.ffff.  ..ff...ff.
    `, `
      ....uuuuuuu....  ......uuuuu....  .......uuuu....
      .uuuuHHHHHuuuu.  .....uuuHHuu...  ......uuuHuu...
      uuuuHHHHHHHuuuu  ....uuuuHHHuuuu  .....uuuHHHuuuk
      uuuuHHHHHHHuuuu  ....uuuuHkHHHkk  .....uuuHkHHHkk
      uuuHHkHHHkHHuuu  ....uuuuHHHHHHu  u....uuuHHHHHHu
      uuuHHkHHHkHHuuu  ....uuuHHHHuuuu  u.....uuHHHuuuu
      uuuHHHHHHHHHuuu  .....uuHHHuu...  uu.....rrrrr...
      uuuHHHkkkHHHuuu  ......rrrrr....  .uuuuuuuHHHu...
      .uuHHHkkkHHHuu.  u....uuHHHu....  .uHuuuuHHHHu...
      ..uHHHHkHHHHu..  u...uuuHHHu....  .uHHuuHHHHHu...
      ..uHkHHkHHkHu..  uu.uuuuHHHu....  .uHHHHHHHHuu...
      ..uHkkkkkkkHu..  .u.uuuuHuHu....  .uuuuuuuuuuu...
      ..uuHHrrrHHuu..  .uuuuuuHuHu....  .uu......uu....
      ...uuurrruuu...  ..uuuuuHuHuu...  .uu......uu....
      ......rrr......  ...uuuuuuuuu...  .uuu.....uuu...
    `],
  },
});
