import { type Pen, subject } from '../kit.js';

function head({ frame, fill, pale, cut, eye, oneOf }: Pen): void {
  frame(0, 0, 25, 25);
  fill('black').poly('M 14 3 C 5 0 0 10 0.5 26 L 9 26');
  pale('white', 'black').poly(`M 3.5 27 C 3.5 16 6 8 11 5 L 11 0 Q 15 0.5 15.5 4 C 19 6 21 11 24.5 16
    C 26 20 21 23 19 20
    Q 17 17 14.5 16.5 Q 14.5 22 ${oneOf([18, 20])} 27`);
  // stripes
  fill('black').poly([4, 20, 16, 23, 16, 24, 4, 22.5]).poly([4.5, 15.5, 14.5, 18.5, 14.5, 19.5, 4, 18])
    .poly([6, 11, 12.5, 14.5, 12, 15.5, 5, 13.5]).poly([9, 7, 12.5, 10.5, 12, 11.5, 7.5, 9]).line(1.1,
      'M 20 11.5 L 17 14.5');
  // muzzle
  fill('black').poly('M 22.5 14 L 24.5 16 C 26 20 21 23 19 20 L 18 18');
  cut('grey').oval(22.5, 17.5, 0.6);
  eye(15.5, 9, 0.85, 1.15);
}

function grazer(pen: Pen): void {
  const { fill, cut, eye, oneOf, side } = pen;
  const stride = oneOf([0, 1]);
  fill('black').line(1.4, 'M 4 11 Q 0.5 11 0.5 18').line(3.6, `M 5 15 L ${4.5 - stride} 23.5`, 2.6)
    .line(3.2, `M 17 15 L ${17 + stride} 23.5`, 2.6).poly('M 16 3 L 17 -1 L 19.5 3')
    .poly(`M 2.5 14 C 2.5 8 8 9 11 9 C 12 6 13 2 18 2 Q 21 2 22 4 L 25.5 8.5 Q 25 11.5 22.5 11 L 19.5 9
      C 20 14 19 18 15 18 L 7 18 Q 2.5 17 2.5 14`);
  const stripes = cut('white');
  for (const x of side < 20 ? [6, 9.6, 13.2] : [5.5, 8.5, 11.5, 14.5]) stripes.line(1, [x, 11.4, x, 15.6]);
  stripes.line(1, 'M 14.5 7.5 L 17.5 8.6');
  eye(19.5, 5.2, 0.7);
}

export const zebra = subject({
  id: 'zebra',
  title: 'Zebra',
  setting: 'land',
  leastSide: 16,
  draw: grazer,
  detailedFrom: 20,
  detailed: (pen) => pen.oneOf([head, head, grazer])(pen),
});
