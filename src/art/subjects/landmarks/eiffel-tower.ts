import { tree } from '../buildings/parts.js';
import { subject } from '../kit.js';
import { cloud } from '../vehicles/parts.js';

export const eiffelTower = subject({
  id: 'eiffel-tower',
  title: 'Eiffel Tower',
  setting: 'land',
  leastSide: 12,
  draw({ at, frame }) {
    frame(0, 0, 15, 15);
    const tower = at(7.5, 0);
    tower.fill('brown').solid().both().poly('M 0 0 L 0.5 0 Q 1 9 6.5 15 L 0 15').box(0, 5, 2.5, 6).box(0, 10, 4.5, 11);
    tower.erase().both().oval(0, 15, 2.5, 3).box(0, 7, 0.5, 10);
  },
  detailed({ at, vary, chance }) {
    tree(at(vary(22, 26), 25, { scale: vary(0.6, 0.85) }));
    cloud(at(vary(18, 23), vary(6, 11), { flip: chance(0.5) }));
    const tower = at(9.5, 0);
    tower.fill('brown').solid().both().poly('M 0 0 L 0.5 0 L 1.5 3 Q 2 17 9.5 25 L 0 25').box(0, 2, 1.5, 4)
      .box(0, 10.6, 4, 12.4)
      .box(0, 17, 6.5, 19);
    // the arch, and the gaps between the girders
    tower.erase().both().oval(0, 25, 4.5, 4.6).poly([0, 13, 0.8, 13, 2, 17, 0, 17]).box(0, 7, 0.5, 10);
  },
  sprites: {
    key: { u: 'brown' },
    blocks: [`
      ....uu....
      ....uu....
      ....uu....
      ....uu....
      ...uuuu...
      ...u..u...
      ..uuuuuu..
      ..uuuuuu..
      .uu....uu.
      uuu....uuu
    `],
  },
});
