import { subject } from '../kit.js';

export const cyclops = subject({
  id: 'cyclops',
  title: 'One-eyed monster',
  setting: 'plain',
  leastSide: 17,
  themes: ['halloween'],
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['green', 'purple', 'teal'])).solid().oval(0, 10, 7.6, 8).both()
      .line(2.2, [3, 17, 3.4, 20.4, 5.6, 20.4]).line(1.6, [7, 12, 10, 10, 10, 7]);
    fill('gold').both().poly([3, 3, 6.6, -0.4, 6.4, 5.4]);
    cut('white').oval(0, 7.6, 3.4).box(-4, 13, 4, 15.4);
    fill('black').oval(0, 7.6, 1.4).both().box(1.2, 12.6, 2.4, 14.2);
  },
});
