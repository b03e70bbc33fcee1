import { star as starPath, subject } from '../kit.js';

export const star = subject({
  id: 'star',
  title: 'Star',
  setting: 'space',
  leastSide: 12,
  draw({ fill, cut, vary }) {
    fill('gold').solid().both().poly(starPath(0, 0, 8, vary(3.4, 3.9), 5).slice(0, 12));
    cut('cream').both().from(17).poly(starPath(0, 0, 3.8, 1.9, 5).slice(0, 12));
  },
  sprites: {
    key: { d: 'gold', k: 'black', r: 'red', y: 'yellow' },
    blocks: [`
      ..d..
      ddddd
      .ddd.
      .d1d.
      d...d
    `, `
      ...d...
      ..ddd..
      ddddddd
      1ddddd1
      ..ddd..
      .dd.dd.
      .d...d.
    `, `
      ....dd.... ....dd.... ....dd....
      ....dd.... ....dd.... ....dd....
      ...dddd... ...dddd... ...dddd...
      dddddddddd dddddddddd dddddddddd
      .dddddddd. .dddddddd. .dddddddd.
      ..dddddd.. ..dddddd.. ..dddddd..
      ..dddddd.. ..dddddd.. ..dddddd..
      .dddddddd. .dddddddd. ..dddddd..
      .ddd..ddd. .ddd..ddd. .ddd..ddd.
      .d......d. .d......d. .dd....dd.
    `, `
      .......d....... .......d.......
      ......ddd...... ......ddd......
      ......ddd...... ......dYd......
      .....ddddd..... .....ddYdd.....
      .....ddddd..... ddddddYYYdddddd
      ddddddddddddddd ddYYYYYYYYYYYdd
      .ddddKdddKdddd. .ddYYkYYYkYYdd.
      ..dddKdddKddd.. ..ddYkYYYkYdd..
      ...ddddddddd... ...dYYYYYYYd...
      ...ddRdddRdd... ...dYYkkkYYd...
      ...dddRRRddd... ..ddYYYYYYYdd..
      ..ddddddddddd.. ..dYYYdddYYYd..
      ..ddddd.ddddd.. .ddYddd.dddYdd.
      .dddd.....dddd. .dddd.....dddd.
      .dd.........dd. .dd.........dd.
    `],
  },
});
