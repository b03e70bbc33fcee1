import { BRIGHT, subject } from '../kit.js';

export const rollerSkate = subject({
  id: 'roller-skate',
  title: 'Roller skate',
  setting: 'plain',
  leastSide: 14,
  dealtFrom: 13,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(BRIGHT)).poly('M 1 0 L 8 0 L 8 3 Q 9 5 12 5.5 Q 15 6 15 10 L 0 10 Q 0 7 1.4 5 Z');
    cut('navy').box(5, 2, 7, 3).box(5, 4, 7, 5);
    fill('orange').solid().oval(3.5, 12.5, 2.5).oval(11.5, 12.5, 2.5);
    cut('white').box(3, 12, 4, 13).box(11, 12, 12, 13);
  },
  detailed({ at, oneOf }) {
    const boot = at(0, 0, { turns: oneOf([0, 0, 0.02, -0.025]) });
    boot.fill(oneOf(['pink', 'azure', 'red']))
      .poly('M 2 1 L 13 0 Q 12 8 18 9.5 Q 24 10.5 23.5 17 L 1.5 17 Q 0 13 3 8 Z');
    // Sole, toe stop, heel patch and laces
    boot.fill('navy').solid().box(1.5, 16, 23.5, 18).line(2.4, [22.5, 17, 23.5, 19.5])
      .poly('M 1.5 11 Q 7 11 7 17 L 1.5 17 Z');
    boot.cut('navy').line(1, [8.5, 3.5, 12, 3.5]).line(1, [9, 7, 12.5, 6.4]).line(1, [11, 10.6, 14, 8.4]);
    // Wheels
    for (const x of [5.5, 16.5]) {
      boot.pale('yellow').oval(x, 21.5, 3.5);
      boot.fill('black').oval(x, 21.5, 0.6);
    }
  },
  sprites: {
    key: { o: 'orange', w: 'white', x: BRIGHT },
    blocks: [`
      xxxxx.....
      xxxWx.....
      xxxxx.....
      xxxWxxx...
      xxxxxxxxx.
      xxxxxxxxxx
      xxxxxxxxxx
      .ooo..ooo.
      .oWo..oWo.
      .ooo..ooo.
    `],
  },
});
