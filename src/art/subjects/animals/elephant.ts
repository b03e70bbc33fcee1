import { type Pen, subject } from '../kit.js';
import { coat } from './mammal-parts.js';

function walking(pen: Pen): void {
  const { fill, part, cut, eye, oneOf, chance, side } = pen;
  const hide = oneOf(['grey', 'silver']);
  const isRaised = chance(0.5);
  const trunk = isRaised
    ? 'Q 21 8 22 8 Q 23 7 22 1 L 25.5 0 Q 28 12 21 13'
    : 'C 24 7 23 14 23.5 17 L 26 16 L 26.5 19 C 21 23 19.5 19 19.5 14';
  fill('slate').solid().from(20).line(1, 'M 2 10 Q 0 12 0 16');
  coat(pen, hide).poly(`M 1.5 23 C 2 17 0 12 3 8 Q 5 5 10 5 C 13 1 20 1 21 6 ${trunk} L 17 15 L 16.5 23 L 11.5 23
    L 11.5 18.5 L 7 18.5 L 6.5 23 Z`);
  const ear = 'M 14.5 4.5 C 10 1 6 4 7.5 9 C 8.5 14 13 15.5 14.5 11';
  if (side < 20) cut('slate').line(1, 'M 12 6 C 8 5 8 13 13.5 13');
  else part('slate').solid().poly(ear);
  if (!isRaised) cut('white').from(30).line(0.8, 'M 17 12 Q 18 13.4 19.5 13');
  eye(17.5, 8, 0.9);
}

function face({ fill, pale, cut, at, oneOf, frame }: Pen): void {
  frame(0, 0, 25, 25);
  const head = at(12.5, 8);
  head.fill('slate').solid().both().poly('M 4 -5 C 8 -10 13 -7 12.5 -1 C 12 4 10 9 7 8 L 4 4');
  head.cut('pink').both().poly('M 7.5 -3.5 Q 11 -6 10.4 -1 Q 10 3 8 4');
  const curl = oneOf([17, 18.5]);
  pale('silver', 'slate').poly(`M 12.5 1 C 21 1 20 11 15.5 14 L 15.5 19 Q 17 22 19 ${curl} L 23 ${curl + 1}
    C 21 27 10 27 9.5 19 L 9.5 14 C 5 11 4 1 12.5 1`);
  fill('sand').solid().line(2, 'M 8.5 14 Q 7.5 18 4.5 19', 1.2);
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
  detailed: (pen) => pen.oneOf([walking, walking, face])(pen),
  sprites: {
    key: { e: 'grey', k: 'black', s: 'silver' },
    blocks: [`
      .eeeee.
      eeeeeKe
      eeeeeee
      eeeee.e
      ee.ee.e
      ee.ee1.
    `, `
      .....eeee.
      .eeeeSeeee
      eeeeeSeKee
      eeeeeSeeee
      eeeeeeSeee
      eeeeeee..e
      eeeeeee..e
      ee...ee..e
      ee...ee.1e
      ee2..ee2..
    `],
  },
});
