import { subject } from '../kit.js';
import { shank } from './bird-parts.js';
import { waves } from './sea-parts.js';

export const duck = subject({
  id: 'duck',
  title: 'Duck',
  setting: 'sea',
  leastSide: 13,
  detailedFrom: 20,
  draw({ fill, eye, cut, tint, vary, oneOf }) {
    const [coat, head] = oneOf([['gold', 'gold'], ['tan', 'pine']]);
    fill(coat).blob([1, 9, 8, 10.5, 18, 8.5, 18, 18, 2, 18]).poly([0, vary(6.5, 9), 6, 11, 2.5, 15])
      .box(11.5, 6, 15.3, 12);
    fill(head).oval(13, 4.2, vary(3.6, 4.2));
    fill('orange').box(16, 4.4, 20.5, 6.4);
    tint('white').box(11, 8.4, 16, 9.4);
    cut('sand').from(15).curve(0.8, [5.5, 12.5, 7.5, 15.3, 12, 15, 12.5, 12.8]);
    eye(14, 3.5);
  },
  detailed({ fill, part, eye, at, chance, oneOf }) {
    const [coat, head, wing] = oneOf([['yellow', 'yellow', 'gold'], ['sand', 'pine', 'brown'], ['yellow', 'yellow', 'orange']]);
    const isStanding = chance(0.45);
    if (isStanding) for (const x of [9, 15]) shank(at(0, 0), 'orange', x, 20, 25.5);
    else waves(at(0, 0), 21.5);
    fill(coat).poly('M 0 9.5 Q 5 14 12 12 L 18 10.5 C 24 15 22 22 15 22 L 9 22 C 2 21 0 16 0 9.5');
    fill(head).oval(14.5, 5.8, 5.6, 5.8);
    fill('orange').solid().poly('M 19 5 Q 22 7 25.5 5.5 Q 25.5 9.8 18.5 9.3'); // bill
    part(wing).solid().poly('M 4.5 15 L 13 14.8 C 17 15 16 19.3 11.5 19.3 Q 7 19.3 4.5 15');
    eye(15.5, 4.8, 1, 1.2);
  },
  sprites: {
    key: { d: 'gold', h: 'sand', k: 'black', o: 'orange' },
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
      .....ddd..
      ....ddddd.
      ....ddKdoo
      ....dddd1o
      d....ddd..
      dd2.ddddd.
      ddddddddd.
      ddHHHdddd.
      .dddddddd.
      ..dddddd3.
    `],
  },
});
