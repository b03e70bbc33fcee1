import { subject } from '../kit.js';
import { ROOFS } from './parts.js';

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
  detailed({ fill, at, vary, oneOf }) {
    const well = at(11.5, 0);
    // posts, windlass and crank
    well.fill('brown').solid().both().box(6.5, 6, 8.5, 18).box(0, 8, 7, 9).box(0, 8, 0.5, 12);
    fill('slate').solid().line(1.1, [20, 8.5, 22.5, 8.5, 22.5, 12.5, 25, 12.5]);
    well.fill('slate').solid().both().poly([0, 11, 2.8, 11, 2, 15, 0, 15]);
    well.part(oneOf(ROOFS)).both().poly(`M 0 ${vary(-2, -1)} Q 5 4 11.5 6.5 L 0 6.5`);
    // the wall and its stones
    well.pale('silver').both().poly('M 0 17 L 9.5 17 L 9.5 24 Q 5 26.5 0 26.5');
    well.fill('slate').solid().both().line(1, 'M 0 21.5 Q 5 21.5 9 20.5').line(1, [3, 18, 3, 21]).line(1, [0, 22, 0, 26])
      .line(1, [6, 21.5, 6, 25]);
  },
});
