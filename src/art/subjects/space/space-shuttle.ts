import { subject } from '../kit.js';

export const spaceShuttle = subject({
  id: 'space-shuttle',
  title: 'Space shuttle',
  setting: 'space',
  leastSide: 16,
  style: 'ship',
  draw({ at, frame }) {
    frame(0, 0, 17, 17);
    const ship = at(8.5, 0);
    ship.fill('slate').solid().both().poly([2, 5, 4, 9, 8.5, 12.4, 8.5, 14, 2, 14]);
    ship.pale('white').both().poly('M 0 0 Q 2.6 1 2.6 5 L 2.6 14 L 0 14');
    ship.fill('black').both().box(0, 3, 1.5, 4).box(0, 9, 0.5, 15);
    ship.fill('orange').solid().both().poly([1.4, 14, 4.6, 14, 3, 17.4]);
  },
  detailed({ at, vary }) {
    const ship = at(12.5, 12.5, { turns: 0.125 });
    // engine flames and delta wings
    ship.fill('orange').solid().both().leaf(2.2, 9, 2.2, vary(16, 17), 3.4);
    ship.fill('grey').both().poly([3, -6, 5.5, 1, 12, 6.5, 12, 9, 3, 9]);
    // fuselage, nose, windscreen and fin
    ship.pale('white').both().poly('M 0 -16 Q 3.8 -14 3.8 -7 L 3.8 9.5 L 0 9.5');
    ship.fill('black').both().poly([0, -16, 2.2, -13.6, 0, -13.6]).poly([0, -11, 2.2, -9.6, 2.2, -8, 0, -9])
      .poly([0, 0, 1, 10, 0, 11]);
  },
});
