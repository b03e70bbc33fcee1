import { polar, spaced, star, subject } from '../kit.js';
import { blade, stalk } from './parts.js';

export const sunflower = subject({
  id: 'sunflower',
  title: 'Sunflower',
  setting: 'land',
  leastSide: 19,
  draw(pen) {
    const { fill, cut, vary } = pen;
    const x = vary(-2, 2);
    stalk(pen, x, 6);
    for (const turn of spaced(8, 0, 0.875)) fill('gold').leaf(...polar(x, 4, 1.5, turn), ...polar(x, 4, 7, turn), 2.4);
    fill('gold').oval(x, 4, 3.8);
    cut('brown').oval(x, 4, 2.5);
    fill('black').from(20).panes(x - 1.5, 2.5, x + 1.5, 5.5, 0.6);
  },
  detailedFrom: 20,
  detailed({ side, fill, at, frame, vary, chance, oneOf }) {
    frame(0, 0, 25, 25);
    const x = oneOf([11.5, 12.5]);
    fill('green').solid().line(2, [x, 17, x + 0.5, 25]);
    blade(at(x + 1, 24.5, { turns: vary(-0.09, -0.06), scale: 1.2 }));
    blade(at(x, 24.5, { turns: 0.06, flip: true, scale: 1.1 }));
    const head = at(x, 9.5);
    if (side < 23 || chance(0.4)) {
      // Dark petals about a light head of seeds
      for (const turn of spaced(6, 0, 0.5)) {
        head.fill('gold').solid().both().leaf(...polar(0, 0, 3, turn), ...polar(0, 0, 10.2, turn), 3.4);
      }
      head.pale('tan', 'brown').oval(0, 0, 5.5);
      if (side < 23) head.fill('brown').solid().oval(0, 0, 2.5);
      head.cut('brown').from(23).panes(-2.5, -2.5, 2.5, 2.5, 1);
    } else {
      // Light petals about a dark one
      head.pale('yellow', 'gold').poly(star(0, 0, vary(10, 10.6), 7, 12));
      head.fill('brown').solid().oval(0, 0, 4.5);
      head.cut('tan').panes(-2.5, -2.5, 2.5, 2.5, 1);
    }
  },
});
