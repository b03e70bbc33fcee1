import { subject } from '../kit.js';

export const lips = subject({
  id: 'lips',
  title: 'Lips',
  setting: 'plain',
  leastSide: 13,
  dealtFrom: 13,
  themes: ['valentine'],
  draw({ tint, at, frame, oneOf }) {
    frame(0, 0, 15, 9);
    const mouth = at(7.5, 0);
    mouth.fill(oneOf(['red', 'pink'])).solid().both().poly('M 0 1.4 L 2 0 Q 4 0 7.8 4.4 Q 5 9.2 0 9');
    mouth.cut('white').both().box(0, 4, 5.5, 5).box(0, 4, oneOf([1.5, 2.5]), 6);
    tint('brick').box(0, 0, 15, 4);
  },
  sprites: {
    key: { r: 'red', w: 'white' },
    blocks: [`
      ..rr..rr..
      .rrrrrrrr.
      rrrrrrrrrr
      rWWWWWWWWr
      rrrWWWWrrr
      .rrrrrrrr.
      ..rrrrrr..
    `],
  },
});
