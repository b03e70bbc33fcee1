import { subject } from '../kit.js';

export const strawberry = subject({
  id: 'strawberry',
  title: 'Strawberry',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  style: 'plant',
  themes: ['plants'],
  draw({ fill, part, texture, vary }) {
    const girth = vary(8.5, 10);
    fill('red').blob([-girth, 4.5, girth, 4.5, girth - 2, 14, 0, 22, 2 - girth, 14]);
    texture('dots', 'yellow').box(-10, 7.5, 10, 21);
    part('green').poly([-6.5, 2, -2, 3, 0, 1.5, 2, 3, 6.5, 2, 3.5, 5.5, -3.5, 5.5]);
    fill('green').line(1.3, [0, 3, vary(-1.5, 1.5), -1]);
  },
  detailed({ at, oneOf }) {
    const berry = at(12, 12, { turns: oneOf([0.05, 0.08]) });
    berry.fill('red').poly('M 0 -7 C 16 -11 11 8 0 13 C -11 8 -16 -11 0 -7');
    for (const [x, y] of [[-6, -1], [0, 0], [6, -1], [-3.4, 3.6], [3.4, 3.6], [0, 7.6]]) {
      berry.cut('gold').oval(x, y, 0.8); // seed
    }
    const leaves = berry.part('green').solid().line(1.8, 'M 0 -7 Q 0 -11 2 -12.5').both();
    leaves.poly([0, -8.6, 7.5, -10.4, 5, -7.4, 8, -4.6, 2.6, -5.4, 0, -2.6]);
  },
});
