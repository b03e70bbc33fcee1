import { BRIGHT, subject } from '../kit.js';

export const bed = subject({
  id: 'bed',
  title: 'Bed',
  setting: 'plain',
  leastSide: 15,
  dealtFrom: 15,
  draw({ fill, pale, oneOf }) {
    const wood = oneOf(['brown', 'tan', 'slate']);
    fill(wood).solid().box(0, 1, 2, 14).box(13, 5, 15, 14).box(0, 10, 15, 12).oval(1, 1, 1.2);
    pale('white', 'grey').box(2, 4, 6.4, 7).box(2, 7, 13, 10);
    fill(oneOf(BRIGHT)).solid().poly('M 6 10 L 6 6 Q 9 4.6 13 6.4 L 13 10');
  },
  sprites: {
    key: { b: BRIGHT, g: 'grey', h: 'white', p: 'skin', w: 'brown' },
    blocks: [`
      w.........
      w.........
      w.pp.....1
      w.pp.bbbbw
      w....bbbbw
      wwwwwwwwww
      wwwwwwwwww
      w........w
      w........w
    `, `
      .w.............
      www............
      ww.............
      ww...........w.
      wwgggg......www
      wwHHHgg......ww
      wwHHHHbbbbbb.ww
      wwggggbbbbbbbww
      wwHHHHbbbbbbbww
      wwHHHHbbbbbbbww
      wwwwwwwwwwwwwww
      wwwwwwwwwwwwwww
      ww...........ww
      ww...........ww
      ...............
    `],
  },
});
