import { subject } from '../kit.js';
import { shank } from './bird-parts.js';
import { waves } from './sea-parts.js';

export const duck = subject({
  id: 'duck',
  title: 'Duck',
  setting: 'sea',
  leastSide: 13,
  detailedFrom: 20,
  draw({ fill, cut, eye, frame, oneOf }) {
    const [coat, head] = oneOf([['gold', 'gold'], ['tan', 'pine']]);
    frame(0, 0, 15, 15);
    fill(coat).poly(`M 0 ${oneOf([5, 6])} Q 3 8.5 8 7.5 L 11 6.5 C 15 9 14 15 9 15 L 5 15 Q 0 14 0 6`);
    fill(head).solid().oval(9, 3.5, 3, 3.5);
    fill('orange').solid().box(12, 3, 15, 5);
    cut('brown').poly('M 3.5 10 L 10 10 Q 8 14.5 3.5 10');
    eye(9.5, 2.5, 0.5);
  },
  detailed({ fill, pale, cut, eye, at, chance, oneOf }) {
    const [coat, head, wing] = oneOf([['yellow', 'yellow', 'gold'], ['sand', 'pine', 'brown']]);
    const isStanding = chance(0.45);
    if (isStanding) for (const x of [9, 15]) shank(at(0, 0), 'orange', x, 20, 25.5);
    const body = (chance(0.7) ? pale : fill)(coat);
    body.poly('M 0 9.5 Q 5 14 12 12 L 18 10.5 C 24 15 22 22 15 22 L 9 22 C 2 21 0 16 0 9.5');
    fill(head).oval(14.5, 5.8, 5.6, 5.8);
    fill('orange').solid().poly('M 19 5 Q 22 7 25.5 5.5 Q 25.5 9.8 18.5 9.3'); // bill
    cut(wing).poly('M 5 15 L 13 14.8 C 17 15 16 18.8 11.5 18.8 Q 7 18.8 5 15');
    if (!isStanding) waves(at(0, 0), 20.5);
    eye(15.5, 5, 1);
  },
  sprites: {
    key: { d: 'gold', h: 'sand', k: 'black', o: 'orange', y: 'yellow' },
    blocks: [`
      ..dd.  ..dd.  .dd..
      ..ddo  1.ddo  odd.1
      1.d..  dddd.  ..ddd
      dddd.  dddd.  .dddd
      2ddd.  .2o..  2ddd.
    `, `
      ...ddd.
      ...dKdo
      ...ddd.
      d1..d..
      dddddd.
      dddddd2
      .dddd..
    `, `
      .....ddd..  ....ddd...  ..ddd.....
      ....ddddd.  ...ddddd..  .ddddd....
      ....ddKdoo  ...ddKdooo  .dKddd....
      ....dddddo  ...dddddo.  oodddd....
      d....ddd..  ....ddd...  ..ddd....d
      dd1.ddddd.  dd..ddd...  .ddddd..dd
      ddddddddd.  dddddddd..  .ddddddddd
      ddHHHdddd.  .dHHHdddd.  .dddHHHdd.
      .dddddddd.  .dddddddd.  .ddddHddd.
      ..dddddd..  ..dddddd1.  ..dddddd..
    `, `
      .......dddd.... .......dddd....
      ......ddYYdd... ......dddddd...
      ......dYYYYd... ......dddKdd...
      ......dYYkYdooo ......ddddddooo
      ......dYYYYdoo. ......ddddddoo.
      ......ddYYdd... .......dddd....
      dd.....dYYd.... d1......ddd....
      ddddddddYYddd.. ddd....ddddd...
      dYYYYYYYYYYYdd. ddddddddddddd..
      dYYdddddddYYYd. dddHddddHddddd.
      dYYYddddddYYYd. dddHHddHHddddd.
      ddYYYddddYYYYd. .dddHHHHdddddd.
      .ddYYYYYYYYYdd. .dddddddddddd..
      ..ddYYYYYYYdd.. ..dddddddddd...
      ...ddddddddd... ....ddddddd....
    `],
  },
});
