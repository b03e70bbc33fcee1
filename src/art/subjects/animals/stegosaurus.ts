import { type Pen, subject } from '../kit.js';
import { patched } from './mammal-parts.js';

function plodding(pen: Pen): void {
  const { fill, eye, oneOf } = pen;
  const plates = fill('orange').solid();
  for (const [x, y, lean] of [[3.5, 12.5, -1.5], [8.5, 8, -0.6], [14, 8, 0.6], [19, 12, 1.5]]) {
    plates.poly([x - 1.6 - lean, y + 3, x - 2.3, y - 1.5, x + lean, y - 5.4, x + 2.3, y - 1.5, x + 1.6 - lean, y + 3]);
  }
  const tip = oneOf([14, 17]);
  const body = `M -3.5 ${tip} Q 1 18 3.5 14.5 C 6 7 16 7 19 15 C 22 13.5 27 14 27 18 Q 26 21 18.5 20 L 17.5 24
    L 13.5 24
    L 13.5 20.5 L 9 20.5 L 9 24 L 5 24 L 4.5 20.5 Q -1 21 -3.5 ${tip}`;
  patched(pen, ['lime', 'pine'], body, [`M -4 12 L 3 15 Q 8 ${oneOf([17, 20])} 17 18.5 L 19 25 L -4 25`]);
  eye(22.5, 17, 0.6);
}

export const stegosaurus = subject({
  id: 'stegosaurus',
  title: 'Stegosaurus',
  setting: 'land',
  leastSide: 17,
  draw: plodding,
  detailedFrom: 20,
  detailed: plodding,
  dealtFrom: 24,
});
