import { type Pen, subject } from '../kit.js';
import { coat } from './mammal-parts.js';

function plodding(pen: Pen): void {
  const { fill, cut, at, eye, oneOf, side } = pen;
  const skin = oneOf(['green', 'teal', 'lime']);
  const tip = oneOf([10, 13]);
  for (const turns of side < 20 ? [-0.11, 0, 0.11] : [-0.15, -0.05, 0.05, 0.15]) {
    at(11.5, 15, { turns }).fill('orange').solid().poly([-1, -7, -2.5, -11, 0, -14.6, 2.5, -11, 1, -7]);
  }
  coat(pen, skin).poly(`M -1.5 ${tip} Q 2 15 4 11.5 C 7 5 16 5 19 11.5 Q 20 13 22 11.5 C 27 11 28 18 23 18 L 18.5 18 L 18 22
    L 13.5 22 L 13.5 19 L 10 19 L 10 22 L 5.5 22 L 5 18 Q 0 18 -1.5 ${tip}`);
  cut('pine').from(20).oval(9, 12.5, 1).oval(13.5, 11.5, 1);
  fill('orange').solid().from(24).line(1.2, `M 0 ${tip + 1.5} L 0.5 ${tip - 2.5}`);
  eye(23, 14.5, 0.7);
}

export const stegosaurus = subject({
  id: 'stegosaurus',
  title: 'Stegosaurus',
  setting: 'land',
  leastSide: 17,
  draw: plodding,
  detailedFrom: 20,
  detailed: plodding,
});
