import { star, subject } from '../kit.js';

export const trophy = subject({
  id: 'trophy',
  title: 'Trophy',
  setting: 'table',
  leastSide: 13,
  style: 'ornament',
  draw({ fill, cut, oneOf }) {
    fill('gold').solid().both().box(3.5, 1, 7.5, 2).box(6.5, 1, 7.5, 5).line(1, [7, 4.5, 3.5, 7.5]).box(0, 8, 1.5, 12);
    fill('yellow').both().poly('M 0 0 L 4.5 0 L 4.5 5 Q 4 9.4 0 9.4');
    fill('brown').solid().both().box(0, 12, oneOf([3.5, 4.5]), 15);
    cut('gold').both().box(0, 13, 1.5, 14);
  },
  detailed({ at, oneOf }) {
    const cup = at(12.5, 0);
    // Handles, stem, bowl and star
    cup.fill('gold').solid().both().line(1.6, 'M 7 3 Q 12.5 1.5 11.5 7 Q 10.5 11 5 12');
    cup.fill('gold').solid().both().poly([0, 14, 1.5, 14, 1.5, 17, 4, 20, 0, 20]);
    cup.fill('yellow').both().poly('M 0 0 Q 5 0 8 1.5 Q 8.5 14 0 15.5');
    cup.cut('red').poly(star(0, 7.4, 5, 2.5, 5));
    // A ribbon on one handle
    const end = oneOf([17, 19, 21]);
    cup.fill('red').solid().poly([8, 9, 10.5, 9, 12.5, end, 10.5, end - 1.6, 8.5, end]);
    // Plinth
    cup.fill('brown').solid().both().box(0, 20, oneOf([4.5, 5.5, 6.5]), 25);
    cup.cut('gold').both().box(0, 22, 2.5, 23);
  },
  sprites: {
    key: { d: 'gold', u: 'brown', w: 'white', y: 'yellow' },
    blocks: [`
      ..dddddd.. ..ddddd.. ..ddddd..
      dddddddddd ddddYdddd dddYYYddd
      d.dddddd.d d.dYYYd.d d.dYYYd.d
      d.dddddd.d d.dYYYd.d d.dYYYd.d
      1dddddddd1 ddddYdddd dddYYYddd
      ...dddd... ..ddddd.. ..ddddd..
      ....dd.... ...ddd... ...ddd...
      ....dd.... ....d.... ....d....
      ..2uuuu2.. ...uuu... ...uuu...
      ..uuuuuu.. ..uuuuu.. ..uuuuu..
    `, `
      ...ddddddddd... ...ddddddddd...
      ddddddddddddddd ddddYYYYYYddddd
      d..dWddddddd..d d..dYYYYYYdd..d
      d..dWddddddd..d d..dYYYYYYdd..d
      dd.dWddddddd.dd dd.dYYYYYYdd.dd
      .dddWddddddddd. .dddYYYYYYdddd.
      ...ddddddddd... ...ddYYYYddd...
      ....ddddddd.... ....ddYYddd....
      .....ddddd..... .....ddddd.....
      ......ddd...... ......ddd......
      ......ddd...... ......ddd......
      .....ddddd..... .....ddddd.....
      ...uuuuuuuuu... ....uuuuuuu....
      ...uuDDDDDuu... ....uDDDDDu....
      ...uuuuuuuuu... ...uuuuuuuuu...
    `],
  },
});
