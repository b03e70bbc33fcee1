import { type Colour, type Pen, spaced, star, subject } from '../kit.js';
import { pose, sitting, smile, standing } from './mammal-parts.js';

function head(pen: Pen, fur: Colour): void {
  const { fill, pale, eye, at, oneOf } = pen;
  const mane = fill(oneOf(['brown', 'brick'])).solid().oval(0, 0, 8.5, 8);
  for (const turn of spaced(10, 0.05, 0.95)) mane.oval(7.4 * Math.sin(turn * 2 * Math.PI), 7 * Math.cos(turn * 2 * Math.PI), 2.1);
  pale(fur).both().poly('M -3 -5 L 3 -5 Q 6 -3 5.5 1 Q 4.5 6 0 6 Q -4.5 6 -5.5 1 Q -6 -3 -3 -5').oval(4.5, -5, 1.4);
  eye(2.5, -2, 0.9).both();
  smile(at(0, 1));
}

function tail({ fill }: Pen, fur: Colour): void {
  fill(fur).solid().line(1.2, 'M 2 0 Q -3 0 -2 -7');
  fill('brown').solid().oval(-2, -8, 1.7, 2.3);
}

export const lion = subject({
  id: 'lion',
  title: 'Lion',
  setting: 'land',
  leastSide: 15,
  draw({ fill, cut, vary, oneOf }) {
    const mane = oneOf(['brown', 'brick']);
    fill('gold').oval(8, 12.5, 6.6, 3).curve(1.1, [2, 11.5, -1, 9, vary(-1, 1), 5]).box(1.6, 13, 4.2, 20)
      .box(11, 13, 13.6, 20).box(1.6, 18.8, 5.4, 20).box(11, 18.8, 15, 20);
    fill(mane).poly(star(14, 7, 7.4, 6, 10)).oval(0, 4.3, 1.4, 1.7);
    cut('gold').oval(14.2, 7.2, 3.6, 3.8);
    fill('black').oval(12.9, 6.2, 0.5).oval(15.6, 6.2, 0.5).oval(14.2, 8.8, 0.9, 0.6);
  },
  detailedFrom: 20,
  detailed(pen) {
    pose(pen, [sitting, standing], { fur: 'gold', head, tail });
  },
});
