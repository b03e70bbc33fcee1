import { type Pen, subject } from '../kit.js';
import { patched } from './mammal-parts.js';

function plodding(pen: Pen): void {
  const { fill, at, eye, oneOf } = pen;
  for (const turns of [-0.17, -0.085, 0, 0.085, 0.17]) {
    at(11, 15, { turns }).fill('orange').solid().poly([-2, -7, -2.2, -9.4, 0, -13, 2.2, -9.4, 2, -7]);
  }
  const tip = oneOf([14, 17]);
  const body = `M -3 ${tip} Q 1 18 3 14.5 C 5 4.5 17 4.5 19 14 C 22 11.5 27 13 27 17 Q 26 20.5 18.5 19.5 L 17.5 24 L 13.5 24
    L 13.5 20.5 L 9 20.5 L 9 24 L 5 24 L 4.5 20.5 Q -1 21 -3 ${tip}`;
  patched(pen, ['lime', 'pine'], body, [oneOf(['M -4 12 L 4 15 Q 9 20 17 19 L 19 25 L -4 25', 'M -4 12 L 4 14 L 10 20 L 10 25 L -4 25'])]);
  fill('pine').solid().from(24).oval(9, 13, 1).oval(13.5, 14, 1);
  eye(22.5, 16, 0.7);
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
