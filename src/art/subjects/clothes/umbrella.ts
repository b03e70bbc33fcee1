import { arc, BRIGHT, spaced, subject } from '../kit.js';

export const umbrella = subject({
  id: 'umbrella',
  title: 'Umbrella',
  setting: 'plain',
  leastSide: 13,
  draw({ fill, erase, cut, texture, chance, vary, oneOf }) {
    const hem = vary(8.5, 12);
    fill(oneOf(BRIGHT)).poly(arc(0, hem, 10, hem - 1.3, -0.25, 0.25));
    for (const x of spaced(4, -7.3, 7.3)) erase().from(17).oval(x, hem + 0.3, 1.7, 1.4);
    if (chance(0.5)) cut('white').from(18).both().curve(0.7, [1.5, 3.3, 4, 5, 4.8, hem - 2]);
    else texture(oneOf(['dots', 'spots', 'slants']), 'white').from(vary(13, 20)).box(-10, 0, 10, hem);
    fill('brown').line(1.2, [0, 0, 0, 1.5]).line(1.2, [0, hem - 1, ...arc(-2.3, 17.4, 2.3, 2.3, 0.25, 0.78)]);
  },
  sprites: {
    key: { u: 'brown', x: BRIGHT },
    blocks: [`
      .xxx.
      xxxxx
      ..u..
      1.u..
      uuu..
    `, `
      ..xxx..
      1xxxxx1
      xxxxxxx
      2..u..2
      ...u...
      .u.u...
      .uuu...
    `, `
      ...xxxx...
      .xxxxxxxx.
      1xxxxxxxx1
      xxxxxxxxxx
      2....u...2
      .....u....
      .....u....
      ..3..u....
      ..u..u....
      ..uuuu....
    `],
  },
});
