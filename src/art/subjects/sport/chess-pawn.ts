import { subject } from '../kit.js';

export const chessPawn = subject({
  id: 'chess-pawn',
  title: 'Chess pawn',
  setting: 'plain',
  leastSide: 12,
  draw({ fill, cut, oneOf }) {
    const wood = oneOf(['black', 'brown', 'tan']);
    fill(wood).solid().both().oval(0, 2.5, 2.5).box(0, 5, 3.5, 6)
      .poly('M 0 5 L 1.5 5 Q 1.2 10 4.5 12 L 4.5 14 L 0 14').box(0, 13, 5.5, 15);
    cut('white').both().box(0, 12, 3.5, 13);
  },
  sprites: {
    key: { u: 'brown' },
    blocks: [`
      ....uu....
      ...uuuu...
      ...uuuu...
      ....uu....
      ..uuuuuu..
      ....uu....
      ....uu....
      ...uuuu...
      ..uuuuuu..
      .uuuuuuuu.
    `],
  },
});
