import { type Pen, subject } from '../kit.js';

function tall(pen: Pen): void {
  const { fill, cut, eye, oneOf } = pen;
  const stride = oneOf([0, 1]);
  fill('gold').solid().line(2, `M 4.5 18 L ${4 - stride} 24`).line(2, `M 14.5 18 L ${15 + stride} 24`)
    .line(1.2, 'M 4 14.5 Q 0.5 15 0.5 19').line(1.4, 'M 15 3 L 14.5 0').leaf(14, 4.5, 10, 2.5, 2)
    .poly('M 3 20 C 2 13 7 14 11 12 L 13.5 2.5 L 18 2.5 L 23 5.5 L 22.5 8 L 17.5 7.5 L 16.5 20');
  fill('gold').solid().line(2, 'M 7.5 18 L 8 24').line(2, 'M 11.5 18 L 11.5 24').line(1.2, 'M 17.5 3 L 17.5 0');
  cut('brown').oval(6.5, 17, 1).oval(10.5, 16.5, 1).oval(14, 15, 1).oval(14.5, 10.5, 0.8);
  eye(16.8, 4.8, 0.6);
}

function head({ frame, fill, pale, cut, eye, oneOf }: Pen): void {
  frame(0, 0, 25, 25);
  const foot = oneOf([0, 1, 2]);
  pale('gold', 'brown').poly(`M ${foot} 25 L 6.5 9 C 8 4 16 4 18 8 L 23 9.5 C 26 12 25 16.5 20 16 L 14 15.5
    L ${oneOf([14, 15])} 25`);
  // muzzle and patches
  cut('brown').poly([21, 7, 26, 7, 26, 18, 19.5, 18]).oval(6.5, 14, 3, 2).oval(12.5, 18.5, 3, 2)
    .oval(5, oneOf([21.5, 23]), oneOf([3, 4.5]), 2);
  if (oneOf([true, false])) fill('brown').solid().line(2, [5.5, 10, foot + 0.5, 24]);
  // horns and ear
  fill('brown').solid().line(1.2, 'M 10.5 5 L 10.5 2').line(1.2, 'M 14.5 5 L 14.5 2').oval(10.5, 1.5, 1.5)
    .oval(14.5, 1.5, 1.5)
    .leaf(8, 8, 0, 4, 4);
  eye(13.5, 9.5, 0.85, 1.15);
}

export const giraffe = subject({
  id: 'giraffe',
  title: 'Giraffe',
  setting: 'land',
  leastSide: 13,
  detailedFrom: 20,
  detailed: (pen) => pen.oneOf([head, head, head, tall])(pen),
  dealtFrom: 13,
  draw({ fill, cut, eye, oneOf }) {
    const tail = oneOf([12, 13]);
    fill('gold').solid().box(8, 0, 9, 3).box(10, 0, 11, 3).box(6, 2, 12, 3).box(8, 2, 11, 11).box(7, 3, 15, 4)
      .box(8, 4, 15, 5)
      .poly([2, 9, 6, 9, 9, 7, 11, 12, 2, 12]).box(2, 11, 4, 15).box(9, 11, 11, 15).box(0, 9, 3, 10)
        .box(0, 9, 1, tail);
    cut('brown').oval(9.5, 6.5, 0.5).oval(9.5, 9.5, 0.5).oval(6.5, 10.5, 0.5).oval(4.5, 10.5, 0.5);
    eye(10.5, 3.5, 0.5);
  },
  sprites: {
    key: { d: 'gold', k: 'black', u: 'brown' },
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
    `, `
      ........u.u....
      ........u.u....
      ......dddddd...
      .......dddKdddd
      ........ddddddd
      ........ddd....
      ........dUd....
      ........ddd....
      .......dddd....
      ..dddddddUd....
      .dddUddUddd....
      .dddddddddd....
      .dd.d..d.dd....
      .dd.d..d.dd....
      .dd.d..d.dd....
    `],
  },
});
