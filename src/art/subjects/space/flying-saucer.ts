import { subject } from '../kit.js';

export const flyingSaucer = subject({
  id: 'flying-saucer',
  title: 'Flying saucer',
  setting: 'space',
  leastSide: 13,
  style: 'ship',
  draw({ fill, pale, cut, vary, oneOf, chance }) {
    pale('sky', 'teal').both().oval(0, 6, vary(4.2, 6), vary(4, 6));
    fill(oneOf(['silver', 'purple'])).both().oval(0, 9.5, 10, vary(2.8, 3.4));
    cut('yellow').both().panes(-7, 8.8, 7, 10.2, 1.3);
    if (chance(0.5)) fill('yellow').both().line(1, [3.3, 14.3, 6, 19]).line(1, [0, 14.5, 0, 19]);
    else fill('grey').both().line(1.1, [3.6, 12, 6, 16.5, 7.2, 16.5]);
    fill('lime').from(24).both().oval(0, 5, 1.4, 1.8);
  },
});
