import { arc, subject } from '../kit.js';

export const hamburger = subject({
  id: 'hamburger',
  title: 'Hamburger',
  setting: 'plain',
  leastSide: 14,
  detailedFrom: 20,
  draw({ fill, cut, tint, vary }) {
    fill('orange').both().poly(arc(0, 7, 10, 7, -0.25, 0.25));
    cut('cream').both().oval(vary(4, 5), 4.2, 0.9, 0.6).oval(0, 2.5, 0.9, 0.6);
    fill('green').both().line(1.3, [0, 9.6, 2.5, 8.7, 5, 9.6, 7.5, 8.7, 10, 9.6]);
    fill('brown').line(3, [-8.5, 12.7, 8.5, 12.7]);
    fill('orange').both().poly([0, 15.4, 9.6, 15.4, 9.4, 18, 7.5, 19.5, 0, 19.5]);
    tint('yellow').poly([-6, 11, 6, 11, 0, 14]);
  },
  detailed({ at, oneOf }) {
    const burger = at(12.5, 13, { turns: oneOf([-0.02, 0, 0.02]) });
    burger.fill('sand').poly('M -11 6 L 11 6 Q 11.5 12 6 12 L -6 12 Q -11.5 12 -11 6');
    burger.fill('brown').solid().line(4, [-10.4, 5.4, 10.4, 5.4]); // patty
    burger.pale('yellow').poly([-11, 0, 11, 0, 11, 3.4, 8, 3.4, 3.5, 8, -1.5, 3.4, -11, 3.4]); // cheese
    burger.fill('green').solid().line(1.8, 'M -12 1 Q -10 -2 -8 0.6 Q -5 -2 -2 0.6 Q 1 -2 4 0.6 Q 8 -2 12 1');
    burger.part('sand').poly('M -11.5 -1 C -12 -14 12 -14 11.5 -1');
    for (const [x, y] of [[-6, -4.5], [-2.5, -7.4], [0, -4], [3.4, -7], [6, -4]]) {
      burger.cut('brown').line(1, [x - 0.5, y, x + 0.5, y]); // sesame
    }
  },
  sprites: {
    key: { g: 'green', o: 'orange', q: 'cream', u: 'brown', y: 'yellow' },
    blocks: [`
      ..oooooo..
      .ooQooooo.
      ooooooQooo
      oooooooooo
      .GGGGGGGG.
      uuuuuuuuuu
      1uuuuuuuu1
      .YYYYYYYY.
      oooooooooo
      2oooooooo2
    `],
  },
});
