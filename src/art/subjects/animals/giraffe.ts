import { type Pen, subject } from '../kit.js';

function head({ frame, fill, pale, cut, eye, oneOf }: Pen): void {
  frame(0, 0, 25, 25);
  const foot = oneOf([0, 1.5]);
  // horns and ear
  fill('brown').solid().line(1.2, 'M 10.5 6 L 10.5 2').line(1.2, 'M 14.5 6 L 14.5 2').oval(10.5, 1.5, 1.5).oval(14.5, 1.5, 1.5)
    .leaf(9, 8.5, 1, 4.5, 3.6);
  pale('gold', 'brown').poly(`M ${foot + 1} 27 L 7.5 10 C 8 4 16 4 18 8 L 23 10.5 C 26 13 24 17.5 20 17 L 14 16
    L ${foot + 11} 27`);
  fill('brown').solid().poly([6.5, 13, 10, 14, 9.5, 17, 5, 17]).oval(12, 20, 2, 1.8).poly([4 + foot / 2, 20, 7.5, 21, 7.5, 24, 2.5 + foot, 24]);
  cut('black').line(1.1, 'M 17.5 13.5 L 18.5 14.5 L 23 14.5').oval(21.5, 12, 0.6);
  eye(14, 9.5, 1, 1.3);
}

function tall(pen: Pen): void {
  const { fill, cut, eye, oneOf } = pen;
  const stride = oneOf([0, 1]);
  fill('gold').solid().line(2, `M 4.5 18 L ${4 - stride} 24`).line(2, `M 14.5 18 L ${15 + stride} 24`)
    .line(1.2, 'M 4 14.5 Q 0.5 15 0.5 19').line(1.4, 'M 15 3 L 14.5 0').leaf(14, 4.5, 10, 2.5, 2)
    .poly('M 3 20 C 2 13 7 14 11 12 L 13.5 2.5 L 18 2.5 L 23 5.5 L 22.5 8 L 17.5 7.5 L 16.5 20');
  fill('gold').solid().from(20).line(2, 'M 7.5 18 L 8 24').line(2, 'M 11.5 18 L 11.5 24').line(1.2, 'M 17.5 3 L 17.5 0');
  cut('brown').oval(6.5, 17, 1).oval(10.5, 16.5, 1).oval(14, 15, 1).oval(14.5, 10.5, 0.8);
  eye(16.8, 4.8, 0.6);
}

export const giraffe = subject({
  id: 'giraffe',
  title: 'Giraffe',
  setting: 'land',
  leastSide: 13,
  draw: tall,
  detailedFrom: 20,
  detailed: (pen) => pen.oneOf([head, head, tall])(pen),
  sprites: {
    key: { d: 'gold', u: 'brown' },
    blocks: [`
      ..dd1  ...d1  ...dd
      ..d..  ...dd  ...d.
      ..d..  ...d.  1..d.
      ddd..  dddd.  .ddd.
      d.d2.  d2.d.  .d.d2
    `, `
      ...u...
      ...ddd.
      ...dd1.
      ...d...
      ...d...
      dddd...
      dddd...
      d..d...
    `, `
      .....u.1..
      .....dddd.
      .....ddddd
      .....dd...
      .....dd...
      .....dd...
      uddddddd..
      2dUddUd...
      .dddddd...
      .d.3.3d...
    `],
  },
});
