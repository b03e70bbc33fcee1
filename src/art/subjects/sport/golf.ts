import { subject } from '../kit.js';

export const golf = subject({
  id: 'golf',
  title: 'Golf flag',
  setting: 'plain',
  leastSide: 14,
  draw({ fill, pale, oneOf }) {
    pale('lime', 'green').oval(7.5, 12, 7.5, 3);
    fill('black').oval(6.5, 12, 2.5, 1).box(6, 0, 7, 12);
    fill(oneOf(['red', 'orange'])).solid().poly([7, 0, oneOf([13, 14]), 2.5, 7, 5]);
  },
});
