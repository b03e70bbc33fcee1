import { subject } from '../kit.js';

export const lips = subject({
  id: 'lips',
  title: 'Lips',
  setting: 'plain',
  leastSide: 13,
  dealtFrom: 13,
  themes: ['valentine'],
  draw({ tint, at, frame, oneOf }) {
    frame(0, 0, 15, 11);
    const mouth = at(7.5, 0);
    mouth.fill(oneOf(['red', 'pink'])).solid().both().poly('M 0 2 L 2.4 0 Q 4.4 0 7.8 5 Q 5.6 11.2 0 11');
    mouth.cut('white').both().poly(oneOf([[0, 5, 5.5, 4.6, 2, 7, 0, 7], [0, 5, 2, 4, 5.5, 4.6, 2, 6.2, 0, 6.2]]));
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
