import { subject } from '../kit.js';
import { fir } from './parts.js';

export const firWood = subject({
  id: 'fir-wood',
  title: 'Fir wood',
  setting: 'land',
  leastSide: 15,
  dealtFrom: 21,
  draw({ at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    at(4.5, 0).fill('pine').solid().both().poly([0, -0.2, 3, 4, 1, 4, 4, 8, 1.4, 8, 5, 12, 0, 12]).box(0, 12, 0.5, 15);
    at(11.5, oneOf([2, 3])).fill('green').solid().both().poly([0, 0, 3, 4, 1, 4, 4, 8, 0, 8]).box(0, 8, 0.5, 12);
  },
  detailed({ fill, at, frame, chance, oneOf }) {
    frame(0, 0, 25, 25);
    if (chance(0.5)) fill('gold').oval(21.5, 3, 3); // moon
    fir(at(19.5, oneOf([22, 23, 24]), { scale: 0.95 }));
    fir(at(5.5, oneOf([15, 16]), { scale: 0.95 }));
    // The nearest tree, under snow
    const near = at(oneOf([10.5, 11.5]), 0);
    near.fill('brown').solid().box(-1.5, 22, 1.5, 25);
    for (const [top, hem, reach] of [[11, 23, 9.5], [7, 17, 7.2], [3, 12, 5]]) {
      near.pale('white', 'pine').both().poly([0, top, reach, hem, 0, hem]);
    }
  },
  sprites: {
    key: { g: 'green', p: 'pine', u: 'brown' },
    blocks: [`
      ....p.......... .......p.......
      ....p.......... ......ppp......
      ...ppp......... .....ppppp.....
      ..ppppp....g... ......ppp......
      ...ppp.....g... ..g..ppppp.....
      ..ppppp...ggg.. ..g.ppppppp.g..
      .ppppppp.ggggg. .ggg..ppp...g..
      ...ppp....ggg.. .ggg.ppppp.ggg.
      ..ppppp..ggggg. ..g.ppppppp.g..
      .pppppp.ggggggg .ggg...u...ggg.
      ppppppp...ggg.. ggggg..u..ggggg
      ....u....ggggg. .ggg...u...ggg.
      ....u...ggggggg ggggg.....ggggg
      ...uuu.....u... ..u.........u..
      ..........uuu.. ..u.........u..
    `],
  },
});
