import { arc, subject } from '../kit.js';

export const satellite = subject({
  id: 'satellite',
  title: 'Satellite',
  setting: 'space',
  leastSide: 15,
  dealtFrom: 21,
  style: 'ship',
  draw({ at, oneOf }) {
    const craft = at(0, 0, { turns: 0.125 });
    const panel = oneOf(['blue', 'navy', 'teal']);
    craft.fill('grey').solid().both().line(1.1, [0, 0, 6, 0]).line(1.1, [0, 4, 0, 11]).poly(arc(0, 9, 4.4, 3.4, -0.25, 0.25));
    craft.fill('gold').solid().both().box(0, -5, 2.4, 4);
    craft.pale('azure', panel).both().box(4.6, -3.6, 13, 3.6);
    craft.fill(panel).solid().both().line(1, [8.8, -3, 8.8, 3]).line(1, [5, 0, 12.6, 0]);
  },
});
