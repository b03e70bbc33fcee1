import { arc, subject } from '../kit.js';

export const satellite = subject({
  id: 'satellite',
  title: 'Satellite',
  setting: 'space',
  leastSide: 15,
  dealtFrom: 21,
  style: 'ship',
  draw({ at, frame, oneOf }) {
    frame(0, 0, 21, 21);
    const craft = at(10.5, 0);
    craft.fill('grey').solid().both().box(0, 6, 5, 7).box(0, 11, 0.5, 21).poly(arc(0, 18, 4.8, 4, -0.25, 0.25));
    craft.fill('gold').solid().both().box(0, 3, 2.5, 11).box(0, 0, 0.5, 3);
    craft.fill(oneOf(['blue', 'navy', 'teal'])).solid().both().box(3.5, oneOf([1, 2]), 10.5, 12);
    craft.cut('aqua').both().panes(4.5, 2.5, 9.5, 11, 2);
  },
});
