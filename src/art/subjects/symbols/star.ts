import { polar, spaced, star as starPath, subject } from '../kit.js';

export const star = subject({
  id: 'star',
  title: 'Star',
  setting: 'space',
  leastSide: 12,
  draw({ fill, cut, eye, vary, oneOf }) {
    const waist = vary(4.2, 5.2);
    fill('gold').poly(starPath(0, 0, 10.5, waist, 5));
    const inlay = oneOf(['face', 'star', 'facets']);
    if (inlay === 'star') cut('cream').poly(starPath(0, 0, vary(3.6, 5.4), 2, 5));
    else if (inlay === 'facets') for (const turn of spaced(5, 0, 0.8))
        cut('orange').from(16).line(0.6, [0, 0, ...polar(0, 0, 5, turn)]);
    else {
      eye(1.7, -1).both();
      cut('red').from(16).both().line(0.7, [0, 2.2, 1.5, 1.7]);
    }
  },
  sprites: {
    key: { d: 'gold' },
    blocks: [`
      ..d..
      ddddd
      .ddd.
      .d1d.
      d...d
    `, `
      ...d...
      ..ddd..
      ddddddd
      1ddddd1
      ..ddd..
      .dd.dd.
      .d...d.
    `, `
      ....d....
      ....d....
      ...ddd...
      ddddddddd
      .ddddddd.
      .1ddddd1.
      ..ddddd..
      .ddd.ddd.
      .d2...2d.
    `],
  },
});
