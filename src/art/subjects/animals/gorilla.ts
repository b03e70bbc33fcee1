import { type Pen, subject } from '../kit.js';

function knuckling(pen: Pen): void {
  const { fill, pale, at, oneOf } = pen;
  const back = oneOf([9, 11]);
  fill('slate').solid().poly('M 0 25 L 1.5 21 L 1 16 L 7.5 17 L 5.5 22 L 7.5 25')
    .poly('M 19 12 L 22 10 C 25 14 24 20 24 22 L 25 25 L 19.5 25');
  // the silver back
  pale('silver', 'slate').poly(`M 1.5 20 C -1 15 0 ${back + 1} 5 ${back} Q 8 4 14 4 L 21 12 L 20 19 Z`);
  fill('slate').solid().poly(`M ${oneOf([9, 10.5])} 11 L 15 11 L 14.5 22 L 16 25 L 10 25 Q 10.5 18 9 15`);
  const head = at(17.5, 8);
  head.fill('black').both().poly('M -1 -8 Q 5 -8 6 -2 Q 8 7 0 7');
  head.cut('silver').both().box(0, -4, 3.5, 0).oval(0, 2.5, 4.5, 3);
  head.fill('black').both().box(1.5, -3, 2.5, -1).box(0, 0, 1.5, 1).box(0, 3, 2.5, 4);
}

export const gorilla = subject({
  id: 'gorilla',
  title: 'Gorilla',
  setting: 'land',
  leastSide: 16,
  draw({ fill, cut, tint, eye, oneOf }) {
    const fur = oneOf(['slate', 'black']);
    fill(fur).poly([1, 11, 5, 8.5, 11, 3.5, 15, 4, 16, 10, 12, 13.5, 5, 15.5, 0.5, 15]).oval(16, 4.6, 3, 4)
      .box(16, 5.5, 20.5, 8.8);
    fill(fur).line(4.6, [13.3, 9, 14.8, 18], 3.6).box(13, 18, 18, 20).line(4, [3, 13, 4.5, 16, 3, 18.3])
      .box(1, 18.4, 7, 20);
    tint('silver').line(2.4, [2.5, 11, 9, 6.3]);
    tint('tan').box(17, 3, 21, 9);
    cut('grey').from(18).line(0.7, [10.3, 8, 11, 12]);
    eye(17, 4.4, 0.55);
  },
  detailed: knuckling,
  detailedFrom: 20,
  dealtFrom: 20,
});
