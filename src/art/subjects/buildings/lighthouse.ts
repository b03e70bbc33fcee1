import { subject } from '../kit.js';
import { waves } from '../vehicles/parts.js';

export const lighthouse = subject({
  id: 'lighthouse',
  title: 'Lighthouse',
  setting: 'land',
  leastSide: 15,
  draw({ at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const tower = at(7.5, 0);
    tower.fill('gold').solid().both().poly([3.5, 3, 7.5, 0.6, 7.5, 6.4, 3.5, 4]);
    tower.fill(oneOf(['red', 'navy'])).solid().both().poly([0, -0.4, 2.5, 2, 2.5, 6, 3.8, 15, 0, 15]).box(0, 5, 3.5, 6).box(0, 14, 5.5, 15);
    tower.cut('yellow').box(-1.5, 2, 1.5, 5);
    tower.cut('white').box(-1.5, 7, 1.5, 9).box(-1.5, 11, 1.5, 13);
  },
  detailed(pen) {
    const { fill, pale, at, frame, vary, oneOf } = pen;
    frame(0, 0, 25, 25);
    const paint = oneOf(['red', 'navy']);
    // beam, and the rock in the sea
    pale('yellow').poly([12, 5.5, 27, vary(-1, 0), 27, vary(10, 12)]);
    waves(pen, 21);
    const tower = at(8.5, 0);
    tower.pale('white').both().poly([0, 8, 3.5, 8, 5.5, 23, 0, 23]);
    for (const y of [12, 18]) {
      const half = 2.6 + y / 10;
      tower.fill(paint).solid().poly([-half, y, half - 0.3, y - 2, half, y + 1, -half - 0.3, y + 3]);
    }
    // lantern, cap and gallery
    tower.pale('yellow').box(-2.5, 3, 2.5, 8);
    tower.fill(paint).solid().both().poly([0, -0.4, 4.5, 4, 0, 4]).box(0, 7, 4.5, 9);
    fill('slate').solid().poly('M 0 25 Q 1 22 4 22 L 13 22 Q 16 22 17 25');
  },
  sprites: {
    key: { a: 'slate', r: 'red', w: 'white', y: 'yellow' },
    blocks: [`
      y...r...y
      yy.rrr.yy
      1..aYa..1
      ..rrrrr..
      ...rrr...
      ...rWr...
      ...rrr...
      ..rrWrr..
      ..rrrrr..
      2rrrrrrr2
    `],
  },
});
