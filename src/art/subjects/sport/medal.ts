import { subject } from '../kit.js';

export const medal = subject({
  id: 'medal',
  title: 'Medal',
  setting: 'plain',
  leastSide: 14,
  oneWay: true,
  dealtFrom: 13,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['red', 'blue'])).solid().both().poly([2.5, 0, 6, 0, 1.5, 5, -1, 4.4]);
    fill('gold').solid().oval(0, 9.5, 5.5);
    cut('yellow').box(-0.5, 7, 0.5, 12).box(-1.5, 8, 0, 9).box(-1.5, 11, 1.5, 12);
  },
  sprites: {
    key: { d: 'gold', r: 'red', y: 'yellow' },
    blocks: [`
      rrr....rrr
      .rrr..rrr.
      ..rrrrrr..
      ....rr....
      ...dddd...
      ..dddddd..
      ..ddYYdd..
      ..ddYYdd..
      ..dddddd..
      ...dddd...
    `, `
      .rrrr.....rrrr. .rrrr.....rrrr.
      .rrrr.....rrrr. ..rrrr...rrrr..
      ..rrrr...rrrr.. ...rrrr.rrrr...
      ...rrrr.rrrr... ....rrrrrrr....
      ....rrrrrrr.... .....rrrrr.....
      ......rrr...... ....ddddddd....
      .....ddddd..... ...ddYYYYYdd...
      ....ddddddd.... ..ddYYYdYYYdd..
      ...ddddYdddd... ..dYYYddYYYYd..
      ...dddYYdddd... ..dYYYYdYYYYd..
      ...ddddYdddd... ..dYYYYdYYYYd..
      ...ddddYdddd... ..dYYYdddYYYd..
      ...dddYYYddd... ..ddYYYYYYYdd..
      ....ddddddd.... ...ddYYYYYdd...
      .....ddddd..... ....ddddddd....
    `],
  },
});
