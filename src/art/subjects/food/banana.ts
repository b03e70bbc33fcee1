import { subject } from '../kit.js';

export const banana = subject({
  id: 'banana',
  title: 'Banana',
  setting: 'plain',
  leastSide: 14,
  dealtFrom: 13,
  draw({ fill }) {
    fill('yellow').poly('M 10.6 3 L 13.4 3 C 18 11 9 18 0.4 12.6 L 0.4 10.6 Q 10 11 10.6 3');
    fill('brown').solid().line(1.8, [12, 3, 11.4, 0.6]).box(0, 10.4, 1.4, 12.6);
  },
  sprites: {
    key: { d: 'gold', u: 'brown', y: 'yellow' },
    blocks: [`
      .......uu. ......uu..
      .......uu. .......u..
      .......yyy .......yy.
      .......yyy .......yyy
      ......yyyy ......yyyy
      .....yyyyy ......yyyy
      u..yyyyyy. ....yyyyy.
      yyyyyyyyy. uyyyyyyyy.
      .yyyyyyy.. .yyyyyyy..
      ..yyyy.... ...yyy....
    `, `
      ..........uuu.. ..........uuu..
      ...........uu.. ...........uu..
      ...........uu.. ...........yy..
      ..........dddd. ..........yyyy.
      ..........dYYdd ..........yyyyy
      ..........dYYYd ..........yyDyy
      .........ddYYYd .........yyyDyy
      .........dYYYYd .........yyyDyy
      .......dddYYYdd .......yyyyDDyy
      uu..ddddYYYYYdd uu..yyyyyyDDyy.
      uddddYYYYYYYdd. uyyyyyyyDDDyyy.
      .dYYYYYYYYYddd. .yyyDDDDDyyyy..
      .dddYYYYYdddd.. .yyyyyyyyyyy...
      ...ddddddddd... ...yyyyyyyy....
      .....ddddd..... .....yyyy......
    `],
  },
});
