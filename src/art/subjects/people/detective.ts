import { subject } from '../kit.js';
import { complexion, fine, profile, sitting } from './portrait-parts.js';

export const detective = subject({
  id: 'detective',
  title: 'Detective',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 23,
  dealtFrom: 15,
  draw({ fill, cut, frame }) {
    frame(0, 0, 15, 15);
    // A profile with a pipe, under a deerstalker
    const outline = [2.5, 5.5, 9.5, 5.5, 9.5, 7.5, 11.5, 9.5, 9.5, 9.5, 9.5, 13.5, 2.5, 13.5, 2.5, 5.5];
    fill('skin').solid().poly(outline);
    cut('skin').poly(outline);
    fill('skin').solid().line(0.8, outline);
    fill('black').box(7, 7, 8, 9).box(8, 11, 13, 12).box(12, 11, 15, 14);
    fill('brown').solid().poly('M 2 5 C 2 -1 10.6 -1 10.4 5').box(5, 0, 7, 1).box(0, 5, 13, 6).box(2, 6, 5, 10);
    cut('tan').box(3.6, 3, 9, 4);
    fill('brown').solid().poly([1, 11, 7, 13.4, 8, 15, 0, 15]);
  },
  detailed(pen) {
    const { fill, cut, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen, -1);
    const tweed = oneOf(['brown', 'tan', 'grey']);
    profile(pen, skin);
    fill(hair).solid().poly('M 4 8 L 12 8 L 11.4 14 L 10 14 L 10 11 L 8 11 L 8 17 Q 4 16 4 8');
    // A turned-up collar
    fill(tweed).solid().poly([4, 18, 12, 21, 16, 25.4, 2, 25.4, 5, 22]);
    // A deerstalker, with a peak each way
    fill(tweed).poly('M 4.6 8 C 4 -1 19 -1 18.6 8').box(10, 0, 13, 2);
    cut('sand').line(0.8, [11.5, 2.5, 11.5, 7]);
    fill('brown').solid().poly([1, 10, 4, 7, 19, 7, 23.6, 10, 18, 9.2, 6, 9.2]);
    // Pipe
    fill('black').line(fine(pen), 'M 18.5 18.5 Q 20.5 18.5 20.5 21 Q 21 23.5 23 23').box(22, 18, 26, 22)
      .oval(24, 22, 2);
  },
  sprites: {
    key: { k: 'black', r: 'red', t: 'tan', u: 'brown' },
    blocks: [`
      ...uuuu...
      ..uuuuuu..
      ..uRRRRu..
      uuuuuuuuuu
      ..........
      .kkkkkkkk.
      ..kk..kk..
      1........1
      ttt....ttt
      2tttttttt2
    `],
  },
});
