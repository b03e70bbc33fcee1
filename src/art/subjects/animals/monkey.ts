import { type Colour, type Pen, subject } from '../kit.js';
import { holding, pose, sitting } from './mammal-parts.js';

function head({ fill, pale, cut, eye, chance, oneOf }: Pen, fur: Colour): void {
  pale('skin', 'brown').both().oval(7.2, -1, 2.4, 2.8);
  fill(fur).solid().both().oval(0, -1.5, oneOf([6.5, 7.5]), 7.5);
  pale('skin').both().oval(2.4, -2.5, 2.8, 3).oval(0, 2.5, 5.5, 4);
  eye(2, -2.5, 0.6, 1).both();
  if (chance(0.5)) cut('black').both().line(0.8, 'M 0 3.5 L 2 3.5 L 3 2.5').box(0, 0, 0.5, 1);
  else cut('brick').both().poly('M -2.8 2 L 2.8 2 Q 0 6 -2.8 2').box(0, 0, 0.5, 1);
}

function tail({ fill }: Pen, fur: Colour): void {
  fill(fur).solid().line(1.3, 'M 3 0 C -5 1 -5 -9 -1.5 -10 C 2 -10 2 -6 -0.5 -6');
}

function banana({ pale }: Pen): void {
  pale('yellow', 'gold').poly('M -2 1 C 4 1 4 -8 0 -12 L -1 -11 Q 0 -4 -3 -1');
}

export const monkey = subject({
  id: 'monkey',
  title: 'Monkey',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, cut, vary, oneOf }) {
    const fur = oneOf(['brown', 'slate']);
    fill(fur).oval(13, 4.8, 4.8, 4.6).oval(7.4, 4.6, 1.8).oval(18.6, 4.6, 1.8).oval(11.6, 14.4, 3.6, 5)
      .box(10, 18.4, 17, 20);
    fill(fur).curve(1.6, [13, 11.6, 17, 14.6, 19.6, 11]).curve(1.4,
      [10, 18.4, 3, 19.6, 0, 13, 1.4, vary(8, 9.6), 5.4, 10.6, 4, 14]);
    cut('skin').oval(11.4, 4, 1.7, 1.8).oval(14.6, 4, 1.7, 1.8).oval(13, 6.6, 2.8, 1.6);
    fill('black').oval(11.6, 4.2, 0.6).oval(14.4, 4.2, 0.6);
  },
  detailedFrom: 20,
  detailed(pen) {
    const fur = pen.oneOf(['brown', 'tan']);
    if (pen.chance(0.4)) pose(pen, [holding(banana)], { fur, head });
    else pose(pen, [sitting], { fur, head, tail });
  },
  dealtFrom: 20,
});
