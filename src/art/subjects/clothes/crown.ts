import { subject } from '../kit.js';

export const crown = subject({
  id: 'crown',
  title: 'Crown',
  setting: 'plain',
  leastSide: 13,
  style: 'ornament',
  draw({ fill, cut, oneOf }) {
    fill('gold').both().poly([0, 1, 3.4, 7.6, 7, 3, 5.4, 14, 0, 14]);
    fill('gold').solid().both().oval(0, 1.4, 1.5).oval(6.5, 3, 1).box(0, 11, 5.5, 14);
    cut(oneOf(['red', 'blue', 'green'])).both().box(0, 12, 0.5, 13).box(2.5, 12, 3.5, 13);
  },
  detailed(pen) {
    const { fill, pale, cut, oneOf, vary } = pen.at(0, 0, { turns: pen.vary(0.02, 0.04) });
    const jewel = oneOf(['red', 'blue', 'green']);
    const dip = vary(10, 11.5);
    // three points, each with its pearl
    pale('gold').both().poly(`M 0 2 L 4.6 ${dip} L 11 5.4 L 8.6 21 L 0 21`);
    fill(jewel).solid().both().oval(0, 2, 2).oval(10.8, 4.8, 2);
    cut(jewel).both().poly([0, 10.4, 2.5, 13.4, 0, 16.4]);
    // the band
    fill('brick').solid().both().poly('M 0 18.4 Q 6 18.4 9.2 17.6 L 8.8 22.6 Q 5 23.6 0 23.6');
    cut('white').both().oval(0, 21, 1).oval(5, 20.7, 1);
  },
  sprites: {
    key: { d: 'gold', r: 'red', w: 'white', y: 'yellow' },
    blocks: [`
      d.d.d d.d.d ..d..
      d.d.d ddddd d.d.d
      ddddd ddRdd ddddd
      1ddd1 ddddd dRdRd
      ..... ..... 1ddd1
    `, `
      d..d..d
      d.ddd.d
      ddddddd
      dRdRdRd
      1ddddd1
    `, `
      ....d.... ....d.....
      ....d.... d...d...d.
      d..ddd..d d..ddd..d.
      d..ddd..d d..ddd.dd.
      dd.ddd.dd ddddddddd.
      ddddddddd ddddddddd.
      ddddddddd ddRdddRdd.
      dRddRddRd .ddddddd..
      ddddddddd .ddddddd..
      .ddddddd. ..........
    `, `
      ......ddd...... ...............
      ......ddd...... .......d.......
      dd.....d.....dd ......ddd......
      dd....ddd....dd d.....dYd.....d
      .d....ddd....d. dd...ddYdd...dd
      .dd..ddddd..dd. ddd..dYYYd..ddd
      .ddd.ddddd.ddd. dYddddYYYddddYd
      .ddddddRdddddd. dYYddYYrYYddYYd
      .dddddRRRddddd. ddYYYYrrrYYYYdd
      ..ddRddRddRdd.. .dYYYYYrYYYYYd.
      ..ddddddddddd.. .dYYYYYYYYYYYd.
      ..dWWWWWWWWWd.. .ddddddddddddd.
      ..ddddddddddd.. .ddRddRdRddRdd.
      ..ddddddddddd.. .ddddddddddddd.
      ............... ...............
    `],
  },
});
