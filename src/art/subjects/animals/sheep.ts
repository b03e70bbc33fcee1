import { type Pen, subject } from '../kit.js';
import { turf } from './mammal-parts.js';

function fleece(pen: Pen): void {
  const { fill, pale, at, oneOf, chance } = pen;
  if (chance(0.5)) turf(pen, oneOf([0, 2]), 24, 23.5, 'green');
  fill('black').box(4.5, 17, 6.9, 24).box(8.5, 17, 10.5, 24).box(15, 17, 17.4, 24).box(19, 15, 21, 24);
  pale('white', 'grey').poly(`M 3 8 C 1 3 7 1.5 8.5 5 C 10 1 15 1.5 15.5 5 L 21 9 C 25 14 22 19 18 17.5
    C 17 21 12 21 11 18
    C 9 21 4 21 4 17 C -1 17 -1.5 9 3 8`);
  const head = at(19.5, oneOf([7, 8]));
  head.fill('black').both().oval(0, 1, 3.6, 5).leaf(2, -2, 7, 0.5, 2.8);
  head.pale('white', 'grey').both().oval(2, -4, 2.6, 2.2).oval(0, -5, 2.3);
  head.cut('white').both().oval(1.5, 0.5, 0.55, 1);
}

export const sheep = subject({
  id: 'sheep',
  title: 'Sheep',
  setting: 'land',
  leastSide: 16,
  themes: ['spring'],
  detailedFrom: 20,
  detailed: fleece,
  draw: fleece,
  dealtFrom: 20,
});
