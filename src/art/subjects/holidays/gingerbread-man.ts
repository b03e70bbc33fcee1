import { subject } from '../kit.js';

export const gingerbreadMan = subject({
  id: 'gingerbread-man',
  title: 'Gingerbread man',
  setting: 'plain',
  leastSide: 15,
  dealtFrom: 14,
  detailedFrom: 20,
  season: { from: '12-01', to: '12-26' },
  themes: ['christmas', 'food'],
  draw({ at, oneOf }) {
    const man = at(7.5, 0);
    const dough = man.fill(oneOf(['tan', 'brown'])).solid().oval(0, 3.6, 4.5, 3.8).box(-2.5, 6, 2.5, 12);
    dough.both().oval(3.8, 9, 3.7, 1.5).line(3, [1.4, 11.4, 3.4, 14.2]);
    man.cut('white').both().box(1, 2, 2, 3).box(0, 4.4, 1.4, 5.4);
    man.cut('red').box(-0.5, 8, 0.5, 9).box(-0.5, 10.2, 0.5, 11.2);
  },
  detailed({ at, chance, oneOf }) {
    const man = at(12, 0);
    const isLight = chance(0.7);
    const dough = isLight ? man.pale('tan', 'brown') : man.fill('tan').solid();
    dough.box(-5, 12, 5, 21).line(5.4, [-3, 15.4, -9.6, oneOf([13, 16.4])]).line(5.4, [3, 15.4, 9.6, oneOf([13, 14])]);
    dough.oval(0, 6.6, 7.2, 6.6).both().line(6, [2.4, 19.6, 5.6, 23.6]);
    if (isLight) {
      man.fill('red').solid().poly('M -5 12.4 L 5 12.4 L 5 20 L 0 21.4 L -5 20'); // waistcoat
      man.fill('brown').solid().both().oval(5.6, 24, 3, oneOf([2, 2.6])); // boots
      man.fill('red').solid().poly('M -7 3.6 Q -5 -3 3 -2 Q 9 -1 10.6 5 L 8 5 L 6.4 2.4 Q 0 1.4 -7 3.6'); // cap
    }
    // icing
    man.cut('black').both().box(1.4, 4, 3.2, 5.8).line(1, 'M 0 9.6 L 1.4 9.6 L 2.4 8.6');
    man.cut('white').oval(0, 14.8, 1).oval(0, 18.2, 1);
  },
  sprites: {
    key: { d: ['tan', 'brown'], r: 'red', w: 'white' },
    blocks: [`
      ...ddd....
      ..ddddd...
      ..dWdWd...
      ..ddddd...
      dd.ddd.dd.
      ddddRdddd.
      ..ddddd...
      ..ddRdd...
      .ddd.ddd..
      .dd...dd..
    `, `
      .....ddddd..... .....ddddd.....
      ....ddddddd.... ....ddddddd....
      ...dddWdWddd... ...dddWdWddd...
      ...ddddddddd... ...ddddddddd.dd
      ...ddWdddWdd... ...ddWdddWdd.dd
      ....ddWWWdd.... ....ddWWWdd.ddd
      .....ddddd..... .....ddddd.dddd
      .ddddddddddddd. ..dddddddddddd.
      ddWddddRddddWdd .ddddddRddddd..
      .ddddddddddddd. ddddddddddd....
      ....dddRddd.... ddd.dddRddd....
      ...ddddddddd... ...ddddddddd...
      ..ddddd.ddddd.. ..ddddd.ddddd..
      ..dddd...dddd.. .ddddd...dddd..
      ..ddd.....ddd.. .dddd.....ddd..
    `],
  },
});
