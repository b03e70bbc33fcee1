import { type Pen, subject } from '../kit.js';

function face({ frame, fill, at, oneOf }: Pen): void {
  frame(0, 0, 25, 25);
  // shoulder
  fill('brown').solid().poly(oneOf(['M 9 15 Q 1 17 0.5 25 L 9 25', 'M 8 17 Q 3 19 2 25 L 6 25',
    'M 9 14 Q 4 16 3 25 L 10 25']));
  const head = at(12.5, 13);
  head.fill('sand').solid().both().poly(`M 2 -3.5 Q 12 -2 12.5 -8 L 12.5 -12 L 10.5 -12 L 10.5 -9 L 9.5 -9
    L 9.5 -13 L 7.5 -13
    L 7.5 -9 L 6.5 -9 L 6.5 -12 L 4.5 -12 L 4.5 -7 L 2 -6`);
  head.fill('brown').solid().both().leaf(4, -1, 10.5, 0.5, 3);
  head.pale('tan', 'brown').both().oval(0, 0, 5.3, 5.5).oval(0, 7, 6.5, 5);
  head.eye(2, -1, 0.6, 1).both();
  head.cut('black').both().oval(2.5, 5, 0.9);
  head.cut('black').from(24).both().box(0, 8, 1.5, 9);
}

export const moose = subject({
  id: 'moose',
  title: 'Moose',
  setting: 'land',
  leastSide: 16,
  draw({ fill, cut, eye, vary }) {
    const top = vary(0, 1.5);
    fill('sand').solid().both()
      .poly([2, 9.3, 7, 8.6, 11, 6, 11, top, 9.6, top, 9.3, 4, 8, 4, 7.8, top, 6.4, top, 6.2, 5, 5, 5,
      4.8, 2.5, 3.6, 2.5, 3.6, 7, 2, 7.5]);
    fill('brown').solid().both().box(0, 7.5, 3.2, 16).oval(0, 17, 4.4, 3.4).leaf(2.5, 11, 8, 11.6, 2);
    cut('black').both().oval(1.9, 17.3, 0.7);
    eye(1.5, 11, 0.5).both();
  },
  detailedFrom: 20,
  detailed: face,
});
