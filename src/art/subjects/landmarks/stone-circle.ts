import { subject } from '../kit.js';

export const stoneCircle = subject({
  id: 'stone-circle',
  title: 'Stonehenge',
  setting: 'land',
  leastSide: 17,
  dealtFrom: 21,
  draw({ fill, frame, oneOf }) {
    frame(0, 0, 20, 18);
    fill(oneOf(['grey', 'slate'])).solid().poly([0, 2, 12, 2, 12, 5, 0, 5]).poly([1, 6, 4, 6, 5, 17, 0.6, 17])
      .poly([8, 6, 11, 6, 11.4, 17, 7, 17]).box(13, 7, 20, 9).box(13, 10, 15, 17).box(17, 10, 20, 17);
    fill('green').solid().box(0, 17, 20, 18);
  },
});
