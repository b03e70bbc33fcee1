import { arc, subject } from '../kit.js';

export const padlock = subject({
  id: 'padlock',
  title: 'Padlock',
  setting: 'plain',
  leastSide: 12,
  draw({ fill, cut, oneOf, chance }) {
    const open = chance(0.3);
    fill('grey').solid().line(1.8, [-3.5, 7, ...arc(0, 4, 3.5, 3.2, -0.25, 0.25), 3.5, open ? 4.2 : 7]);
    fill(oneOf(['gold', 'red', 'teal'])).both().poly('M 0 6.6 L 6.5 6.6 L 6.5 12 Q 6.5 15 3.5 15 L 0 15');
    cut('black').both().box(0, 9, 1.5, 11).box(0, 10, 0.5, 13);
  },
  sprites: {
    key: { d: 'gold', g: 'grey', k: 'black', y: 'yellow' },
    blocks: [`
      ...gggg... ...ggg... ...gggg...
      ..gg..gg.. ..gg.gg.. ..gg..gg..
      ..g....g.. ..g...g.. ..g....g..
      ..g....g.. ..g...g.. .gg....gg.
      .dddddddd. .ddddddd. .dddddddd.
      .dddKKddd. .dYYYYYd. .dddKKddd.
      .dddKKddd. .dYYkYYd. .dddKKddd.
      .dddddddd. .dYYkYYd. .dddddddd.
      .dddddddd. .dYYYYYd. .dddddddd.
      ..dddddd.. .ddddddd. ...dddd...
    `, `
      .....ggggg..... .....ggggg.....
      ....ggggggg.... ....ggggggg....
      ...ggg...ggg... ...ggg...ggg...
      ...gg.....gg... ...gg.....gg...
      ...gg.....gg... ...gg.....gg...
      ...gg.....gg... ...ddddddddd...
      .ddddddddddddd. ..ddYYYYYYYdd..
      .ddddddddddddd. .ddYYYkkkYYYdd.
      .dddddKKKddddd. .dYYYYkkkYYYYd.
      .dddddKKKddddd. .dYYYYkkkYYYYd.
      .dddddKKKddddd. .dYYYYYkYYYYYd.
      .ddddddKdddddd. .ddYYYYkYYYYdd.
      .ddddddKdddddd. ..ddYYYYYYYdd..
      .ddddddddddddd. ...dddYYYddd...
      ..ddddddddddd.. .....ddddd.....
    `],
  },
});
