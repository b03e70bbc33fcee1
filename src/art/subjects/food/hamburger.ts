import { subject } from '../kit.js';

export const hamburger = subject({
  id: 'hamburger',
  title: 'Hamburger',
  setting: 'plain',
  leastSide: 14,
  dealtFrom: 13,
  detailedFrom: 20,
  draw({ at }) {
    const burger = at(7.5, 0);
    burger.fill('sand').both().poly('M 0 0 Q 7 0 7 6 L 0 6');
    burger.cut('brown').both().box(2.5, 3, 3.5, 4).box(0, 2, 0.5, 3);
    burger.pale('yellow').both().box(0, 5, 6.5, 9);
    burger.fill('green').solid().both().box(0, 5, 7.5, 6.2).oval(2, 6.4, 1, 0.8).oval(6, 6.4, 1, 0.8);
    burger.pale('sand', 'tan').both().poly('M 0 10 L 7 10 Q 7 14.4 4 14.4 L 0 14.4');
    burger.fill('brown').solid().line(3, [-6, 9.5, 6, 9.5]);
  },
  detailed({ at, chance, oneOf }) {
    const burger = at(12.5, 13);
    burger.pale('sand', 'brown').poly('M -10.6 6 L 10.6 6 Q 11 12 5 12 L -5 12 Q -11 12 -10.6 6');
    burger.fill('brown').solid().line(4.4, [-10, 5.2, 10, 5.2]); // patty
    const drip = oneOf([-4, 4.5]);
    burger.pale('yellow')
      .poly([-10.6, 0, 10.6, 0, 10.6, 3.4, drip + 4, 3.4, drip, 7, drip - 4, 3.4, -10.6, 3.4]); // cheese
    burger.fill('green').solid().line(1.8, 'M -12 1.4 Q -10 -2 -8 0.6 Q -5 -2 -2 0.6 Q 1 -2 4 0.6 Q 8 -2 12 1.4');
    burger.pale('sand', 'brown').poly('M -11 -1 C -11.5 -12.5 11.5 -12.5 11 -1');
    for (const [x, y] of [[-6, -4], [-2.5, -6.6], [0.5, -4], [3.4, -6.6], [6, -4]]) {
      burger.cut('brown').line(1, [x - 0.5, y, x + 0.5, y]); // sesame
    }
    if (chance(0.7)) burger.fill('red').solid().line(1.2, [2, -9.5, 2, -14])
      .poly([2, -14.6, 8, -13, 2, -11.4]); // flag
  },
  sprites: {
    key: { g: 'green', o: 'orange', q: 'cream', u: 'brown', y: 'yellow' },
    blocks: [`
      ..oooooo..
      .ooQooooo.
      ooooooQooo
      oooooooooo
      .gYYYYYYg.
      uuuuYYuuuu
      uuuuuuuuuu
      .oQQQQQQo.
      oooooooooo
      .oooooooo.
    `, `
      ....ooooooo.... ....ooooooo....
      ..ooooooooooo.. ..oooQQQQQooo..
      .ooooQoooQoooo. .ooQQQQoQQQQoo.
      .ooQoooQoooQoo. ooQQoQQQQQoQQoo
      ooooooooooooooo oQQQQQQQQQQQQQo
      ooooooooooooooo ooooooooooooooo
      .gYYYYYYYYYYYg. .ggggggggggggg.
      gggYYgggYYggggg ggYggYYggYYggYg
      .ggggguggggugg. .uYYYYYYYYYYYu.
      uuuuuuuuuuuuuuu uuuuuuuYYYYuuuu
      uuuuuuuuuuuuuuu uuuuuuuuYYuuuuu
      .oQQQQQQQQQQQo. .uuuuuuuuuuuuu.
      ooooooooooooooo .oQQQQQQQQQQQo.
      .ooooooooooooo. .ooQQQQQQQQQoo.
      ..ooooooooooo.. ..ooooooooooo..
    `],
  },
});
