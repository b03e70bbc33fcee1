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
});
