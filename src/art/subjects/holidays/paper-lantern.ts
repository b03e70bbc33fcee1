import { subject } from '../kit.js';

export const paperLantern = subject({
  id: 'paper-lantern',
  title: 'Paper lantern',
  setting: 'plain',
  leastSide: 17,
  themes: ['new-year'],
  draw({ at, oneOf }) {
    const lantern = at(0, 0);
    lantern.fill('gold').solid().both().box(0, -1.6, 0.6, 2).box(0, 0.6, 3.8, 3).box(0, 14, 3.8, 16);
    lantern.fill('gold').solid().both().box(0, 16, 0.6, 19).box(1.8, 16, 2.8, 19);
    lantern.fill(oneOf(['red', 'orange'])).solid().oval(0, 8.5, 9.4, 6.4);
    lantern.cut('yellow').both().line(1.1, 'M 4.6 4.6 Q 8 8.5 4.6 12.4').line(1.1, 'M 1.4 4 Q 3 8.5 1.4 13');
  },
});
