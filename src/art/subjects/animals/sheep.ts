import { type Pen, spaced, subject } from '../kit.js';

function fleece({ fill, pale, at, oneOf, side }: Pen): void {
  const legs = fill('black').box(5, 17, 7.4, 24).box(15, 17, 17.4, 24);
  if (side >= 20) legs.box(9, 17, 11, 23).box(19, 15, 21, 23);
  const wool = pale('white', 'grey').oval(11, 12, 9, 6);
  for (const turn of spaced(9, 0, 8 / 9)) wool.oval(11 + 8 * Math.sin(turn * 2 * Math.PI), 12 + 5 * Math.cos(turn * 2 * Math.PI), 3);
  const head = at(19.5, oneOf([8, 9]));
  head.fill('black').both().oval(0, 0.5, 3.6, 5).leaf(2, -2.5, 6.8, 0, 2.6);
  if (side >= 20) head.pale('white', 'grey').both().oval(1.7, -5, 2.3).oval(0, -6, 2.3);
  head.cut('white').both().oval(1.5, -0.5, 0.55, side < 20 ? 0.55 : 1);
  head.cut('pink').from(24).both().box(0, 3, 0.5, 4);
}

export const sheep = subject({
  id: 'sheep',
  title: 'Sheep',
  setting: 'land',
  leastSide: 16,
  themes: ['spring'],
  draw: fleece,
  detailedFrom: 20,
  detailed: fleece,
});
