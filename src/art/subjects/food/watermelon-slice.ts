import { arc, subject } from '../kit.js';

export const watermelonSlice = subject({
  id: 'watermelon-slice',
  title: 'Watermelon slice',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 20,
  themes: ['summer'],
  draw({ fill, cut }) {
    fill('green').solid().both().poly(arc(0, 0, 10, 12, 0.25, 0.75));
    cut('white').both().poly(arc(0, 1, 8.6, 9.4, 0.25, 0.75));
    fill('red').solid().both().poly(arc(0, 0, 7.2, 9, 0.25, 0.75));
    cut('black').both().oval(4, 2.6, 0.6, 1).oval(0, 2.8, 0.6, 1).oval(2, 6, 0.6, 1);
  },
  detailed({ at, oneOf }) {
    const slice = at(12.5, 0, { turns: oneOf([0, 0.03, 0.05]) });
    slice.fill('green').solid().poly('M -11 17 L 11 17 L 12.5 20 Q 0 29 -12.5 20'); // rind
    slice.pale('mint', 'green').poly('M -9 14 L 9 14 L 11.8 19 Q 0 26.5 -11.8 19');
    slice.fill('red').poly('M 0 0 L 10 16 Q 0 22 -10 16');
    for (const [x, y] of [[0, 7], [-2.6, 11], [2.6, 11], [-5, 15], [0, 15.6], [5, 15]]) {
      slice.cut('black').oval(x, y, 0.8); // seed
    }
  },
  sprites: {
    key: { g: 'green', k: 'black', r: 'red', w: 'white' },
    blocks: [`
      ...............
      ...............
      gWrrrrrrrrrrrWg
      gWrrrrrrrrrrrWg
      gWrrKrrKrrKrrWg
      gWrrrrrrrrrrrWg
      ggWrrKrrrKrrWgg
      .gWWrrrrrrrWWg.
      .ggWWrrrrrWWgg.
      ..ggWWWWWWWgg..
      ...ggggggggg...
      ...............
      ...............
    `],
  },
});
