import { subject } from '../kit.js';

export const chessRook = subject({
  id: 'chess-rook',
  title: 'Chess rook',
  setting: 'plain',
  leastSide: 12,
  draw({ fill, cut, oneOf }) {
    const wood = oneOf(['black', 'brown', 'tan']);
    fill(wood).both().poly([0, 4, 3.5, 4, 3.5, 9, 4.5, 13, 0, 13]);
    fill('brown').solid().both().box(0, 0, 1.5, 3).box(3.5, 0, 5.5, 3).box(0, 2, 5.5, 4).box(0, 4, 4.5, 5)
      .box(0, 12, 5.5, 14).box(0, 14, 6.5, 15);
    cut('sand').box(-1.5, 6, -0.5, 10);
  },
  sprites: {
    key: { u: 'brown' },
    blocks: [`
      uu.uu.uu .uu.uu.uu.
      uu.uu.uu .uu.uu.uu.
      uuuuuuuu .uuuuuuuu.
      1uuuuuu1 ..uuuuuu..
      ..uuuu.. ...uuuu...
      ..uuuu.. ...uuuu...
      ..uuuu.. ...uuuu...
      .2uuuu2. ..uuuuuu..
      .uuuuuu. .uuuuuuuu.
      uuuuuuuu .uuuuuuuu.
    `],
  },
});
