import { subject } from '../kit.js';

export const chessKnight = subject({
  id: 'chess-knight',
  title: 'Chess knight',
  setting: 'table',
  leastSide: 13,
  detailedFrom: 18,
  draw({ fill, eye, oneOf }) {
    fill('black').poly('M 7 1 Q 1 1 1 7 L 2 12 L 6 12 Z');
    fill(oneOf(['brown', 'tan']))
      .poly('M 3 13 Q 1.5 3 6 2 L 8 -0.5 L 9 2 Q 12 3 14.5 6 Q 14.5 9 12 8.6 L 9 7.6 Q 9 10 12 13 Z');
    eye(8, 4.5, 0.5);
    fill('brown').solid().box(2, 12, 13, 14).box(1, 14, 14, 15);
  },
  detailed({ fill, part, cut, eye, oneOf }) {
    const wood = oneOf(['tan', 'brown', 'sand']);
    const nose = oneOf([10, 11, 12]);
    // Mane, then head and neck
    fill('black').poly('M 11 1.5 Q 2 1.5 1.5 11 Q 1.5 16 4 20 L 10 20 Z');
    part(wood).poly(`M 6 20 Q 3.5 6 11 3.5 L 13 -0.5 L 15 3.5 Q 18 5 23 ${nose - 1}
      Q 24 ${nose + 3} 20 ${nose + 3} Q 17 11.5 14 11.5 Q 15 15 19 20 Z`);
    eye(14, 7, 1);
    cut('black').box(20, nose - 0.5, 21, nose + 0.5);
    // Plinth
    part(wood).box(4, 19, 20, 22);
    fill('brown').poly('M 1.5 25 Q 1.5 21 5 21 L 19 21 Q 22.5 21 22.5 25 Z');
  },
  sprites: {
    key: { c: 'cream', k: 'black', t: 'tan', u: 'brown', w: 'white' },
    blocks: [`
      ....u.u...
      ...uuuuu..
      ..uuuuuuu.
      .uuWuuuuu.
      uuuuuuuuu.
      uuu.uuuuu.
      ....uuuu..
      ...uuuuu..
      ..uuuuuuu.
      ..uuuuuuu.
    `, `
      ......u.u...... ......k.k......
      ....uuuuu...... ....kkkkk......
      ...uuuuuuu..... ...kkkCCkkk....
      ..uuuuuWuuuu... ..kkkCCCCCkk...
      ..uuuuuuuuuuu.. .kkkCCCkCCCkk..
      .uuuuuuuuuuuuu. .kkkCCCCCCCCkk.
      .uuuuuuuuuuuuu. .kkCCCCkkkCCCk.
      .uuuuuuu..uuu.. .kkCCCCk.kkkkk.
      .uuuuuuuu...... .kkCCCCkk......
      ..uuuuuuuu..... ..kkCCCCkk.....
      ..uuuuuuuuu.... ..kkCCCCCkk....
      ...uuuuuuuu.... ...kCCCCCCk....
      ...uTTTTTTu.... ..kkkkkkkkkk...
      ..uuuuuuuuuu... .kkCCCCCCCCkk..
      .uuuuuuuuuuuu.. .kkkkkkkkkkkk..
    `],
  },
});
