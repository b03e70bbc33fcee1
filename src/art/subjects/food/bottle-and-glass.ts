import { arc, subject } from '../kit.js';

export const bottleAndGlass = subject({
  id: 'bottle-and-glass',
  title: 'Bottle and glass',
  setting: 'table',
  leastSide: 10,
  detailedFrom: 20,
  themes: ['new-year'],
  draw({ fill, cut, vary, oneOf }) {
    const tint = oneOf(['pine', 'brown', 'teal']);
    const shoulder = vary(6, 8);
    const rim = vary(8, 10);
    fill(tint).box(2.6, 0, 5.4, 8)
      .poly([2.6, shoulder - 1.5, 5.4, shoulder - 1.5, 8, shoulder + 1.5, 8, 20, 0, 20, 0, shoulder + 1.5]);
    cut('cream').box(1.5, 11.5, 6.5, vary(15.5, 17.5));
    fill('red').from(24).oval(4, 13.8, 1);
    fill('purple').poly(arc(13.6, rim, 3.4, 6, 0.25, 0.75));
    fill('silver').line(1, [13.6, rim + 6, 13.6, 19]).box(11, 18.7, 16.2, 20);
  },
  detailed({ at, oneOf }) {
    const bottle = at(5.5, 0);
    bottle.fill(oneOf(['pine', 'green'])).both().poly('M 0 2 L 2 2 Q 2 8 4 10 Q 5.5 12 5.5 15 L 5.5 24 L 4.5 25 L 0 25');
    bottle.fill('gold').solid().both().box(0, 0, 2.4, 2).box(0, 2, 2, 6.5); // foil
    bottle.pale('cream').box(-5.5, 14, 5.5, 22); // label
    bottle.fill('red').solid().oval(0, 18, 2);
    const glass = at(19, 0);
    glass.pale('white', 'grey').both().poly('M 0 7 L 4 7 C 6.5 14 4 18 0 18.5');
    glass.fill(oneOf(['red', 'gold'])).solid().both().poly('M 0 12 L 4.4 12 Q 4.4 17.5 0 18');
    glass.fill('grey').solid().both().box(0, 18, 0.6, 24).poly([0, 22.6, 4.4, 24.2, 4.4, 25, 0, 25]);
  },
});
