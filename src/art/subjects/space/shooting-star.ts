import { star, subject } from '../kit.js';

export const shootingStar = subject({
  id: 'shooting-star',
  title: 'Shooting star',
  setting: 'space',
  leastSide: 15,
  style: 'ornament',
  draw({ fill, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill(oneOf(['orange', 'pink', 'azure'])).solid().line(1.1, [0.5, 0.5, 6.5, 6.5]).line(1.1, [5.5, 0.5, 8.5, 3.5])
      .line(1.1, [0.5, 5.5, 3.5, 8.5]);
    fill('gold').solid().poly(star(9.5, 10, 6, 2.9, 5));
  },
});
