import { type Pen, subject } from '../kit.js';

function trotting(pen: Pen): void {
  const { fill, eye, oneOf } = pen;
  const hide = oneOf(['brown', 'tan']);
  const lifted = oneOf(['M 17 15 L 21.5 16.5 L 20.5 20', 'M 17 15 L 19 20 L 20 23.5']);
  fill('black').line(2, 'M 5 11.5 C -1 9 0.5 15 -0.5 19', 2.2).poly('M 18 1.5 C 13 1 12 6 9.5 10 L 15 10');
  fill(hide).solid().line(2.6, lifted, 2).line(3.4, 'M 6.5 15 L 5 20 L 5 24', 2).line(2.8, 'M 14.5 15 L 14.5 24', 2)
    .poly('M 16.5 3 L 16.5 -0.5 L 20 2.5');
  fill(hide).solid().from(20).line(2.6, 'M 8 16 L 8.5 20 L 10 24', 1.8);
  fill(hide).solid().poly(`M 3.5 14 C 3.5 9 8 10 12 10.5 C 14 8 14 3 18 2 Q 21 2 22 4 L 25.5 8.5 Q 25 11.5 22.5 11
    L 19.5 9
    C 20 14 19 17.5 15 17.5 L 7 17.5 Q 3.5 17 3.5 14`);
  eye(19.5, 5.5, 0.7);
}

function head({ frame, fill, pale, cut, eye, oneOf, chance }: Pen): void {
  frame(0, 0, 25, 25);
  const chest = oneOf([17, 19]);
  pale(oneOf(['tan', 'sand', 'white']), 'brown')
    .poly(`M 4 25 C 4 16 6 9 10 5.5 L 10.5 0 Q 14.5 0.5 15 4 C 19 6 21 11 24.5 16
    C 26 20 21 23 19 20 Q 17 17 14 16.5 Q 14 21 ${chest} 25`);
  // the shadow under the jaw, and a dark muzzle or a noseband
  const shade = cut('brown').poly(`M 10.5 13 Q 11 16 15 16 L 20 27 L ${oneOf([13, 15])} 27 Q 10.5 19 10.5 13`);
  if (chance(0.5)) shade.poly('M 17 19 L 22.5 13 L 27 16 L 22 24');
  else shade.line(2, 'M 17 17.5 L 21 12.5');
  // mane and forelock
  fill('black')
    .poly('M 10.5 4 C 6 3 4 5 1.5 8 L 4 8 L 0 14 L 2.5 13.5 L 0 20 L 2 19 L 0.5 25 L 5 25 C 5 16 6.5 10 10.5 6')
    .poly('M 14 3 Q 19 3 20.5 8.5 Q 16 7 14 5');
  eye(14.5, 10, 0.85, 1.15);
}

export const horse = subject({
  id: 'horse',
  title: 'Horse',
  setting: 'land',
  leastSide: 14,
  draw: trotting,
  detailedFrom: 20,
  detailed: (pen) => pen.oneOf([head, head, trotting])(pen),
  sprites: {
    key: { k: 'black', u: 'brown', w: 'white' },
    blocks: [`
      ....u.u...  ......k...
      ...kuuu...  .....kuu..
      ..kuuuuu..  ....kkuuu.
      .kkuuKuu..  ....kuuuuu
      .kuuuuuuu.  .kuuuuu.uu
      kkuuuuuuuu  kuuuuuu...
      kuuuu.uuuu  kuuuuuu...
      kuuuu...uu  k.u...u...
      uuuuuu....  ..u...u...
      uuuuuu....  ..uu..uu..
    `, `
      .......u.......  ..........u....
      .....kkuu......  ........kkuuu..
      ...kkkuuuu.....  .......kkuuKuu.
      ..kkkuuuuuu....  .......kuuuuuuu
      .kkkWuuuKuuu...  ......kkuuu.uuu
      .kkWuuuuuuuuu..  .kk...kuuuu....
      kkkWuuuuuuuuuu.  kkuuuuuuuuu....
      kkWuuuuuuuuuuuu  k.uuuuuuuuuuu..
      kkWuuuuuuuuuuKu  k.uuuuuuuuuuuu.
      kkWuuuuu..uuuuu  k.uuuuuuuuu..u.
      kWuuuuuu...uuu.  ..uuu....uu.uu.
      kWuuuuuuu......  .uu.u....u.....
      kWuuuuuuuu.....  .u..u....u.....
      .uuuuuuuuuu....  .u..u....u.....
      .uuuuuuuuuu....  .kk.kk...kk....
    `],
  },
});
