import { arc, subject } from '../kit.js';

export const shuttlecock = subject({
  id: 'shuttlecock',
  title: 'Shuttlecock',
  setting: 'plain',
  leastSide: 16,
  draw({ fill, cut }) {
    fill('grey').both().poly([0, 0, 2, 0, 3, 1.6, 4.6, 0.4, 6.4, 2.4, 8.6, 1.6, 3.4, 14.6, 0, 14.6]);
    cut('white').both().line(1.1, [2, 3.4, 0.9, 8.6]).line(1.1, [5.6, 4.2, 3.6, 8.6]).line(0.9, [1.4, 11, 1, 13]);
    fill('red').poly(arc(0, 17, 3.6, 4, 0.25, 0.75)).box(-3.6, 15.6, 3.6, 17.2);
  },
});
