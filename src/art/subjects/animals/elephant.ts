import { type Pen, subject } from '../kit.js';
import { coat } from './mammal-parts.js';

function walking(pen: Pen): void {
  const { fill, part, cut, eye, oneOf, chance, side } = pen;
  const hide = oneOf(['grey', 'silver']);
  const isRaised = chance(0.5);
  const trunk = isRaised
    ? 'Q 21 8 22 8 Q 23 7 22 1 L 25.5 0 Q 28 12 21 13'
    : 'C 24 7 23 14 23.5 17 L 26 16 L 26.5 19 C 21 23 19.5 19 19.5 14';
  fill('slate').solid().from(20).line(1.2, 'M 3 9 Q -0.5 10 -0.5 16');
  coat(pen, hide).poly(`M 1.5 23 C 2 17 0 12 3 8 Q 5 5 10 5 C 13 1 20 1 21 6 ${trunk} L 17 15 L 16.5 23 L 11.5 23
    L 11.5 18.5 L 7 18.5 L 6.5 23 Z`);
  const ear = 'M 14.5 4.5 C 10 1 6 4 7.5 9 C 8.5 14 13 15.5 14.5 11';
  if (side < 20) cut('slate').line(1, 'M 10 7 L 10 11.5 L 11.5 13 L 14 13');
  else part('slate').solid().poly(ear);
  eye(17.5, 8, 0.85, 1.15);
}

function face({ pale, cut, at, oneOf, frame }: Pen): void {
  frame(0, 0, 25, 25);
  const head = at(12.5, 8);
  head.fill('slate').solid().both().poly('M 4 -5 C 8 -10 13 -7 12.5 -1 C 12 4 10 9 7 8 L 4 4');
  head.tint('pink').both().oval(9, -1, 1.5, 3.5);
  const curl = oneOf([17, 18.5]);
  pale('silver', 'slate').poly(`M 14 1.4 C 21 2 20 11 15.5 14 L 15.5 19 Q 17 22 19 ${curl} L 23 ${curl + 1}
    C 21 27 10 27 9.5 19 L 9.5 14 C 5 11 4 2 11 1.4`);
  cut('slate').line(1, 'M 11 14.5 L 12.6 14.5').line(1, 'M 11 17.5 L 12.6 17.5');
  head.eye(2.5, -0.5, 1, 1.4).both();
}

export const elephant = subject({
  id: 'elephant',
  title: 'Elephant',
  setting: 'land',
  leastSide: 14,
  draw: walking,
  detailedFrom: 20,
  detailed: (pen) => (pen.side < 24 ? walking : pen.oneOf([walking, face]))(pen),
  sprites: {
    key: { a: 'slate', e: 'grey', k: 'black', s: 'silver' },
    blocks: [`
      .eeeee.
      eeeeeKe
      eeeeeee
      eeeee.e
      ee.ee.e
      ee.ee1.
    `, `
      ..eeee....
      .eeeSeeee.
      .eKeSeeeee
      eeeeSeeeee
      eeeSSeeeee
      e.eeeeeeee
      e..eeeeee.
      ee.ee..ee.
      ...ee..ee.
    `, `
      .....eeee.  .aa.aa.aa.
      .eeeeeeeee  aaaeeeeaaa
      eeeeSeeKee  aaeeeeeeaa
      eeeeSeeeee  aaeKeeKeaa
      eeeeSSeeee  aaeeeeeeaa
      eeeeeeee.e  .a.eeee.a.
      eeeeeee..e  ....ee....
      ee...ee..e  ....ee..e.
      ee...ee.ee  ....eeeee.
      ee...ee...  .....eee..
    `, `
      .......eeeee...  .aaa..aaa..aaa.
      ...eeeeeeeeee..  aaaaaaaSaaaaaaa
      .eeeeeSeeeeeee.  aaaaSSSSSSSaaaa
      .eeeeSeeeeeKee.  aaaaSSSSSSSaaaa
      eeeeeSeeeeeeeee  aaaaSkSSSkSaaaa
      eeeeeSeeeeeeeee  aaaaSkSSSkSaaaa
      eeeeeSeeeSeeeee  aaaaSSSSSSSaaaa
      eeeeeeSSSeee.ee  .aaaaSSSSSaaaa.
      eeeeeeeeeee..ee  .aa.aaSSSaa.aa.
      eeeeeeeeee...ee  .....aSSSa.....
      eeeeeeeeee...ee  .....aSSSa..aaa
      eee....eee.e.ee  .....aSSSaaaaSa
      eee....eee.eeee  .....aaSSSSSSSa
      eee....eee..ee.  ......aaSSSSSaa
      eee....eee.....  .......aaaaaaa.
    `],
  },
});
