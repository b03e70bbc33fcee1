import { subject } from '../kit.js';
import { waves } from './sea-parts.js';

export const swan = subject({
  id: 'swan',
  title: 'Swan',
  setting: 'sea',
  leastSide: 13,
  draw({ fill, cut, eye, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill('white').poly(`M 0 ${oneOf([6, 7])} Q 4 8 8 10 L 14 9.5 Q 14.5 15 10 15 L 4 15 Q 0 13 0 7`);
    fill('white').solid().line(2, 'M 13 11 C 13 7 8 6 8 3 Q 8 1 11 1').oval(11, 2, 2);
    fill('orange').solid().poly([12.5, 2, 15.3, 5, 12, 4]);
    cut('black').box(4, 12, 9, 13);
    eye(10.5, 1.5, 0.5);
  },
  detailed({ fill, pale, eye, at, oneOf }) {
    pale('white', 'black').poly(`M 0 14 L 8 16 L 17 16 C 17 13 11 11 11 5.5 C 11 -2 22 -2 22 5 L 20 8
      L 16.5 7 C 17 10 23.5 13 23 18 Q 22.5 23.5 17 23.5 L 7 23.5 Q 1.5 21 0 14`);
    // The wing, raised or folded
    const tip = oneOf([6, 8]);
    pale('white', 'black').poly(`M 1 ${tip} Q 6 11 11 11.5 C 17 14 15 20 10 19.8 C 4 19.5 1 15 1 ${tip}`);
    fill('orange').solid().poly('M 21.5 3.5 L 25.5 9.5 L 19.5 7.8');
    waves(at(0, 0), 21.5);
    eye(17.5, 3.8, 0.9);
  },
  sprites: {
    key: { k: 'black', o: 'orange', s: 'silver', w: 'white' },
    blocks: [`
      ..ww1  ..www  .ww..
      ..w.o  ..w.o  ow..1
      w..w.  1.w..  .w.ww
      wwwww  wwww.  .wwww
      2www.  wwww2  2www.
    `, `
      ....ww.
      ...w.wo
      ...w..1
      w...w..
      www.ww.
      wwwwwww
      2wwwww.
    `, `
      .....www..  ..www.....
      .....wKwo.  .ww.ww....
      .....wwwoo  oow.ww....
      .....ww...  ...ww.....
      w.....ww..  ..ww..w.ww
      www1...ww.  .ww..wwww.
      wwwww..ww.  .ww.wwwww.
      wwwwwwwww.  .wwwwwwww.
      .wwwwwwww.  .wwwwwww..
      ..wwwwww2.  ..wwwww...
    `, `
      .........www... ........wwww...
      ........wwwww.. .......wwwKww..
      ........wwKwwo. .......ww.wwwoo
      ........ww.wooo .......ww....oo
      ........ww....o .......www.....
      .ww.....www.... ........www....
      .wwww....www... w........www...
      ..wwwww...www.. wwwwwww...www..
      w..wwwww...www. wwSSSSwww..www.
      wwSSwwwww..www. .wSSSSSSwwwwww.
      wwwSSwwwwwwwww. .wwSSSSSSSSSSw.
      .wwwSSSSwwwwww. ..wwSSSSSSSSww.
      .wwwwwwwwwwwww. ...wwwwwwwwww..
      ..wwwwwwwwwww.. .1wwwwwwwwwwww1
    `],
  },
});
