import { BRIGHT, subject } from '../kit.js';

export const jigsawPiece = subject({
  id: 'jigsaw-piece',
  title: 'Jigsaw piece',
  setting: 'plain',
  leastSide: 13,
  themes: ['sport'],
  draw({ fill, erase, vary, oneOf }) {
    const knob = vary(2.6, 3);
    fill(oneOf(BRIGHT)).box(0, 6, 14, 20).oval(7, knob, knob).box(5.7, 4, 8.3, 7).oval(20 - knob, 13, knob)
      .box(13, 11.7, 16, 14.3);
    erase().oval(3.4, 13, 2.4).box(0, 11.9, 2, 14.1).oval(7.6, 17.2, 2).box(6.7, 18, 8.5, 20);
  },
});
