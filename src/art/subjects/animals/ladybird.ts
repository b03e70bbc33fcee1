import { subject } from '../kit.js';

export const ladybird = subject({
  id: 'ladybird',
  title: 'Ladybird',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 20,
  draw({ fill, cut, frame, oneOf }) {
    frame(-7.5, 0, 7.5, 15);
    fill('black').both().oval(0, 3.5, 2.5).box(1.5, 0, 3.5, 1).box(1.5, 0, 2.5, 2);
    for (const y of [5, 9, 13]) fill('black').box(-7.5, y, 7.5, y + 1);
    fill('red').solid().oval(0, 9.5, 5.5);
    cut('black').box(-0.5, 6, 0.5, 14).both().box(1.5, 7, 3.5, 9).box(1.5, oneOf([10, 11]), 3.5, 12);
  },
  detailed({ fill, pale, eye, oneOf }) {
    // From the side, on a leaf
    fill('green').solid().poly('M 1 22 L 24 22 Q 15 27.5 1 23.5');
    for (const x of [5, 10, 15]) fill('black').box(x - 1, 17, x + 0.8, 22.5);
    fill('black').oval(20, 13.5, 4.8).line(1, 'M 19.5 9 L 19.5 4').line(1, 'M 22 10 L 23.5 9 L 23.5 5.5')
      .oval(19.3, 3.3, 1.2).oval(24, 5, 1.2);
    pale('red').poly('M 0 18 C -2 0 19 -1 17.5 18');
    const spots = [[8.5, oneOf([8, 8.6])], [4.8, 13.3], [12.3, 13.3]];
    for (const [x, y] of spots) fill('black').oval(x, y, 1.9);
    eye(21.3, 12.5, 1);
  },
  sprites: {
    key: { k: 'black', r: 'red', w: 'white' },
    blocks: [`
      ..k...k..  ..k....k..
      ...kkk...  ...kkkk...
      ..kkkkk..  ..kkkkkk..
      .rrrKrrr.  .rrWkkWrr.
      rrrrKrrrr  rWWWkkWWWr
      rKrrKrrKr  rWkWkkWkWr
      rrrrKrrrr  rWWWkkWWWr
      rrKrKrKrr  rWWkkkkWWr
      .rrrKrrr.  rrWWkkWWrr
      ..rrrrr..  ..rrrrrr..
    `, `
      ....kk...kk....
      .....kkkkk.....
      .....kWkWk.....
      kk..kkkkkkk..kk
      .kkrrrrKrrrrkk.
      ..rrrrrKrrrrr..
      ..rKKrrKrrKKr..
      krrKKrrKrrKKrrk
      krrrrrrKrrrrrrk
      .rrrrrrKrrrrrr.
      .rrKKrrKrrKKrr.
      ..rKKrrKrrKKr..
      .krrrrrKrrrrrk.
      kk.rrrrrrrrr.kk
      .....rrrrr.....
    `],
  },
});
