import { subject } from '../kit.js';

export const family = subject({
  id: 'family',
  title: 'Family',
  setting: 'plain',
  leastSide: 17,
  draw({ fill }) {
    fill('skin').oval(-6.6, 2.2, 2.2).oval(6.6, 2.2, 2.2).oval(0, 10, 1.8);
    fill('blue').solid().box(-9.4, 5.4, -4, 13).box(-9, 13, -7.3, 20).box(-6.1, 13, -4.4, 20);
    fill('red').solid().poly([5, 5.4, 8.2, 5.4, 10.6, 15, 3, 15]).box(4.6, 15, 6.1, 20).box(7.3, 15, 8.8, 20);
    fill('green').solid().box(-1.8, 12.8, 1.8, 17).both().box(0.5, 17, 1.8, 20).line(1, [1, 13.6, 4.4, 11]);
  },
});
