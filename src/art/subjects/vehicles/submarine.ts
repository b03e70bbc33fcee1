import { subject } from '../kit.js';

export const submarine = subject({
  id: 'submarine',
  title: 'Submarine',
  setting: 'underwater',
  leastSide: 13,
  style: 'ship',
  draw({ fill, cut, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill(oneOf(['gold', 'gold', 'red'])).solid().oval(8.5, 10.5, 6.5, 3.5).box(6, 4, 11, 8).box(0, 10, 3, 11);
    fill('grey').solid().box(8, 1, 9, 4).box(8, 1, 11, 2).box(0, 8, 1, 13);
    cut('sky').panes(5, 9, 13, 11, 2);
  },
  detailedFrom: 20,
  detailed({ fill, part, cut, vary, oneOf }) {
    const paint = oneOf(['gold', 'yellow', 'orange']);
    const reach = vary(0, 2);
    // periscope, tower and propeller
    fill('slate').solid().line(2, [13, 7, 13, reach + 1, 17, reach + 1]).box(16.5, reach - 0.5, 18, reach + 3)
      .oval(1, 13, 1.2, 2.6).oval(1, 18, 1.2, 2.6).box(1, 15, 4, 16);
    fill('red').solid().poly([8.5, 11, 10, 5.5, 17, 5.5, 17.5, 11]);
    cut('sky').panes(11, 7, 16, 8, 1);
    part(paint).poly('M 3 15.5 C 8 7 25 7 25 15.5 C 25 24 8 24 3 15.5');
    for (const x of [9.5, 14.5, 19.5]) cut('navy').oval(x, 15.5, 2);
  },
  sprites: {
    key: { d: 'gold', e: 'grey', y: 'yellow', z: 'sky' },
    blocks: [`
      .....dd...
      .....d....
      ....ddd...
      d..dddddd.
      dddddddddd
      dddZdZdZdd
      dddddddddd
      d..dddddd.
    `, `
      ........eee.... ........eee....
      ........e...... ........e......
      ........e...... ........e......
      ......ddddd.... ......ddddd....
      ......dZdZd.... ......ddddd....
      ......ddddd.... ......ddddd....
      ....ddddddddd.. ....ddddddddd..
      e..ddddddddddd. e..ddYYYYYYYdd.
      e.ddZZdZZdZZddd e.ddYYYYYYYYYdd
      eeddZZdZZdZZddd eedYYeeYeeYeeYd
      e.ddddddddddddd e.dYYeeYeeYeeYd
      e..ddddddddddd. e.ddYYYYYYYYYdd
      ....ddddddddd.. ...dddYYYYYddd.
      ............... .....ddddddd...
    `],
  },
});
