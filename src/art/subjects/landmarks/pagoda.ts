import { subject } from '../kit.js';

export const pagoda = subject({
  id: 'pagoda',
  title: 'Pagoda',
  setting: 'land',
  leastSide: 18,
  draw({ at, frame, oneOf }) {
    frame(0, 0, 21, 20);
    const pagoda = at(10.5, 0);
    const roof = oneOf(['pine', 'navy', 'slate']);
    pagoda.fill('gold').solid().box(-0.5, 0, 0.5, 3);
    for (const storey of [0, 1, 2]) {
      const [eaves, wall] = [5 + 6 * storey, 2.5 + storey];
      const reach = 6.5 + 2 * storey;
      pagoda.fill('red').solid().box(-wall, eaves, wall, eaves + 4);
      pagoda.cut('yellow').both().box(0.5, eaves, wall - 1, eaves + 2);
      pagoda.fill(roof).solid().both().box(0, eaves - 3, wall - 1, eaves).box(0, eaves - 2, wall + 1, eaves)
        .box(0, eaves - 1, reach - 1, eaves).box(reach - 2, eaves - 2, reach, eaves - 1);
    }
  },
});
