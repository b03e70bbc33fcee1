import { subject } from '../kit.js';

export const corn = subject({
  id: 'corn',
  title: 'Corn on the cob',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 20,
  themes: ['autumn'],
  draw({ at }) {
    const cob = at(0, 0);
    cob.fill('gold').solid().oval(0, 9, 5, 9.5);
    cob.cut('yellow').panes(-3.4, 2.5, 3.4, 13, 1);
    cob.part('green').solid().both().poly([0, 20, 1, 15, 5, 11.5, 9.6, 8, 7.6, 14, 5, 18.5]).box(0, 18, 1, 21.5);
  },
  detailed({ fill, at }) {
    const cob = at(12, 0);
    cob.fill('gold').solid().both().poly('M 0 0 C 5 0 6 8 5.6 20 L 0 22');
    cob.cut('yellow').panes(-4.2, 3, 4.2, 18, 2);
    cob.fill('pine').solid().box(-1.2, 22, 1.2, 26);
    // husks
    fill('lime').poly('M 11 23.5 Q 11 12 23 9 Q 21.5 13 21 17 Q 19 24 11 23.5');
    fill('green').solid().poly('M 13 23.5 Q 12 13 1 12 Q 2.5 15 3 18 Q 5 24.5 13 23.5');
  },
  sprites: {
    key: { d: 'gold', g: 'green', l: 'lime', y: 'yellow' },
    blocks: [`
      ......ddd......
      .....ddddd.....
      ....ddYdYdd....
      ....ddddddd....
      ....dYdYdYd....
      ....ddddddd....
      g...dYdYdYd....
      gg..ddddddd...g
      ggg.dYdYdYd..gg
      .gggddddddd.ggg
      .ggggdYdYdgggg.
      .gggggdddLgggg.
      ..gggggdLgggg..
      ...ggggLgggg...
      .....ggggg.....
    `],
  },
});
