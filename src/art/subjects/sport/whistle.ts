import { subject } from '../kit.js';

export const whistle = subject({
  id: 'whistle',
  title: 'Whistle',
  setting: 'plain',
  leastSide: 14,
  dealtFrom: 17,
  draw({ fill, cut, erase, oneOf }) {
    fill(oneOf(['grey', 'red', 'orange'])).solid().oval(6.5, 5.5, 5.5).poly([6, 0, 17, 0, 17, 3, 11, 5])
      .ring(1, 0.5, 5.5, 1.6);
    erase().box(9, 0, 11, 2);
    cut('white').oval(6.5, 5.5, 2);
  },
});
