import { subject } from '../kit.js';

export const rocket = subject({
  id: 'rocket',
  title: 'Rocket',
  setting: 'space',
  leastSide: 10,
  style: 'ship',
  draw({ at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const rocket = at(7.5, 0);
    rocket.fill('orange').solid().both().poly([0, 11, 1.6, 11, 1.6, 13.5, 0, 15.4]);
    rocket.fill(oneOf(['red', 'blue', 'purple'])).solid().both().poly([2, 7, 5.5, 10.5, 5.5, 14, 4.5, 14, 2, 11]);
    rocket.fill('silver').solid().both().poly('M 0 -0.4 Q 5 4 3 11 L 0 11');
    rocket.cut('blue').oval(0, 5.5, 1.5);
  },
  detailedFrom: 20,
  detailed({ at, vary, oneOf }) {
    const trim = oneOf(['red', 'blue', 'purple']);
    const rocket = at(12.5, 12.5, { turns: oneOf([0.125, 0.1, 0.074]) });
    const fin = vary(9, 11);
    // flame and fins
    rocket.fill('orange').solid().both().poly(`M 0 7 L 1.6 7 Q 5 11 0 ${vary(14, 16)}`);
    rocket.fill(trim).solid().both().poly(`M 4 -2 Q ${fin + 2} 2 ${fin - 1} 10.5 Q 6 6 3 6`);
    // hull, nose cone and porthole
    rocket.fill('slate').solid().both().poly('M 0 -18 Q 9 -7 3.5 6.5 L 0 6.5');
    rocket.tint(trim).both().box(0, -18, 6, -9);
    rocket.cut('white').both().poly('M 0 -9.6 L 3.2 -9.6 Q 5.2 -3 2.4 4.6 L 0 4.6');
    rocket.fill('navy').solid().oval(0, -4.6, 2);
  },
  sprites: {
    key: { a: 'sky', o: 'orange', r: ['red', 'blue', 'purple'], s: 'silver', w: 'white', z: 'navy' },
    blocks: [`
      ....rr.... ....r.... ....r.... ....rr....
      ...rrrr... ...rrr... ...rrr... ...rrrr...
      ..rrrrrr.. ..rrrrr.. ...rrr... ..rrrrrr..
      ..rrAArr.. ..rrArr.. ...rAr... ..rrAArr..
      ..rrAArr.. ..rrrrr.. ...rrr... ..rrAArr..
      ..rrrrrr.. ..rrrrr.. ...rrr... ..rrrrrr..
      ..rrrrrr.. .rrrrrrr. ..rrrrr.. ..rrrrrr..
      .rrrrrrrr. .rrrrrrr. .rrrrrrr. .rr.rr.rr.
      rrr.oo.rrr rr..o..rr .rr.o.rr. rr..oo..rr
      rr..oo..rr r...o...r rr.....rr rr..oo..rr
    `, `
      .......r....... ...........rrrr
      ......rrr...... .........ssrrrr
      .....rrrrr..... .......sssWWrrr
      ....rrrrrrr.... ......ssWWWWWrr
      ....sWWWWWs.... .....ssWWzzWWs.
      ....sWWzWWs.... ..rrrsWWWzzWss.
      ....sWzzzWs.... .rrrssWWWWWWs..
      ....sWWzWWs.... rrrrsWWWWWWss..
      ...rsWWWWWsr... ...ssWWWWWss...
      ..rrsWWWWWsrr.. ....ssWWsss....
      .rrrsssssssrrr. ..oo.ssssrr....
      .rrr..ooo..rrr. .oooo.ssrrr....
      .rr...ooo...rr. .oooo..rrrr....
      .r....ooo....r. oooo...rrr.....
      .......o....... oo.....rr......
    `],
  },
});
