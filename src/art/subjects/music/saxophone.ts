import { subject } from '../kit.js';

export const saxophone = subject({
  id: 'saxophone',
  title: 'Saxophone',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  draw({ fill, tint }) {
    fill('gold').solid().box(0, 0, 4, 1).line(2, 'M 3.5 1 Q 5 1 5 3')
      .line(2.4, 'M 5 3 L 5 11 C 5 14.6 11 14.6 11 9', 3.4).poly([9, 4, 15, 8, 13, 10, 9, 10]);
    fill('brown').solid().box(2, 4, 4, 5).box(2, 6, 4, 7).box(2, 8, 4, 9);
    tint('black').box(0, 0, 2, 2);
  },
  detailed({ fill, at, oneOf }) {
    const brass = oneOf(['gold', 'yellow']);
    // Mouthpiece, crook and body
    fill('black').line(1.8, [0.5, 2.5, 3, 1.5]);
    fill(brass).solid().line(2, 'M 3 1.5 Q 8 0 8.5 5');
    fill(brass).poly(`M 7 4 L 10.5 4 L 11.5 17 Q 13 20 14.5 17 L 15 9 L 23 14
      Q 20.5 15 20 19 Q 19 25 12.5 25 Q 5.5 25 5.5 17 Z`);
    // Bell
    const bell = at(19, 10.5, { turns: oneOf([0.07, 0.1]) });
    bell.fill('brown').solid().oval(0, 0, 6, 3);
    bell.cut('cream').oval(0, 0, 4, 1.4);
    // Keys
    for (const y of oneOf([[7, 11, 15], [8, 11, 14, 17]])) fill('brown').solid().box(3.5, y - 1, 8, y + 1);
  },
  sprites: {
    key: { d: 'gold', k: 'black', o: 'orange', w: 'white' },
    blocks: [`
      kkdd......
      ..ddd.....
      ...dd.....
      ...ddd....
      ...dd..ddd
      ...ddd.ddd
      ...dd..dd.
      ...ddd.dd.
      ...dddddd.
      ....dddd..
    `, `
      kkddd..........
      ...ddd.........
      ....dd.........
      ....ddd........
      ..ooddd...dd...
      ....ddd..dddd..
      ..ooddd..dWWdd.
      ....ddd..ddWWdd
      ..ooddd..dddddd
      ....ddd..dddd..
      ...dddd..dddd..
      ...dddd.ddddd..
      ...ddddddddd...
      ....dddddddd...
      .....dddddd....
    `],
  },
});
