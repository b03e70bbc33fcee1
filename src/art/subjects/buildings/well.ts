import { subject } from '../kit.js';
import { ROOFS, tree } from './parts.js';

export const well = subject({
  id: 'well',
  title: 'Wishing well',
  setting: 'land',
  leastSide: 15,
  draw({ at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const well = at(7.5, 0);
    well.fill(oneOf(ROOFS)).solid().both().poly([0, 0, 4.5, 0, 7.9, 4, 0, 4]);
    well.fill('brown').solid().both().box(4.5, 4, 5.5, 11).box(0, 4, 0.5, 7).box(0, 6, 1.5, 9);
    well.fill('grey').solid().both().box(0, 10, 6.5, 11).box(0, 10, 5.5, 15);
    well.cut('silver').both().box(0, 11, 1.5, 12).box(2.5, 11, 4.5, 12).box(0.5, 13, 3.5, 14);
  },
  detailed({ at, vary, oneOf }) {
    const well = at(10.5, 0);
    tree(at(vary(24, 26), 26, { scale: vary(0.8, 1) }));
    // posts, rope and bucket
    well.fill('brown').solid().both().box(5.5, 6, 7.5, 18).box(0, 6, 0.5, 11);
    well.fill('slate').solid().both().poly([0, 10, 2.8, 10, 2, 14, 0, 14]);
    well.part(oneOf(ROOFS)).both().poly(`M 0 ${vary(-2, -1)} L 10.5 7 L 0 7`);
    // the wall and its stones
    well.pale('silver').both().poly('M 0 16 L 8.5 16 L 8.5 24 Q 5 26 0 26');
    well.fill('slate').solid().both().box(0, 16, 9.5, 18).box(0, 21, 8, 22).box(2.5, 18, 3.5, 21).box(0, 22, 0.5, 26);
  },
});
