import { subject } from '../kit.js';

export const bee = subject({
  id: 'bee',
  title: 'Bee',
  setting: 'plain',
  leastSide: 18,
  themes: ['summer'],
  draw({ fill, pale, cut, vary }) {
    const droop = vary(8, 10.5);
    pale('white', 'blue').both().line(5.4, [5.6, 7.6, 7.8, droop]);
    fill('black').both().oval(0, 3.8, 2.7, 2.2).oval(0, 7.3, 2.6, 2).oval(0, 13.6, 4.2, 5.2)
      .poly([0, 17, 1.6, 18, 0, 21.5]).line(1, [1.3, 2, 2, -0.5, 3.4, -0.5]);
    cut('yellow').both().box(0, 10.6, 2.6, 12).box(0, 13.2, 3, 14.6).box(0, 15.8, 2, 17);
  },
});
