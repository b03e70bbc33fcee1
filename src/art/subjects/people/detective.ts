import { subject } from '../kit.js';
import { complexion, fine, profile, sitting } from './portrait-parts.js';

export const detective = subject({
  id: 'detective',
  title: 'Detective',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  draw({ fill, cut }) {
    fill('brown').both().poly([0, 1, 4, 0, 5.6, 6, 0, 6]).line(1.5, [0, 6.6, 9.4, 6.6]);
    cut('red').box(-5, 4.4, 5, 5.5);
    fill('black').both().poly([0, 8.8, 6, 8.8, 5, 12, 1.6, 12, 0, 10]);
    fill('tan').both().poly([0, 19.6, 3, 15, 8.6, 12, 7, 16.4, 10, 18, 10, 21, 0, 21]);
    cut('skin').both().poly([0, 13, 4, 13, 0, 18]);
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
    fill('black').line(fine(pen), 'M 18.5 18.5 Q 20.5 18.5 20.5 21 Q 21 23.5 23 23').box(22, 18, 26, 22).oval(24, 22, 2);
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
