import { type Pen, subject } from '../kit.js';
import { coat } from './mammal-parts.js';

function browsing(pen: Pen): void {
  const { fill, cut, eye, oneOf } = pen;
  const skin = oneOf(['green', 'lime', 'teal']);
  const tip = oneOf([8, 11, 14]);
  coat(pen, skin).poly(`M 0 ${tip} Q 2 17 5 14.5 C 8 10 12 10 14 11.5 Q 16 11 15.5 5 C 15 -1 22 -1 23 2 C 27 2 27 7.5 23 7.5
    L 20.5 7.5 C 22 13 21 17 19 19.5 L 19 25 L 14.5 25 L 14.5 21.5 L 11 21.5 L 11 25 L 6.5 25 L 6 20.5 Q -1 20 0 ${tip}`);
  fill('pine').solid().from(20).oval(9, 14, 1.6).oval(13, 15, 1.4);
  cut('black').from(30).line(0.8, 'M 21.5 5.4 L 25 5.4');
  eye(19, 3.5, 0.8);
}

export const brontosaurus = subject({
  id: 'brontosaurus',
  title: 'Brontosaurus',
  setting: 'land',
  leastSide: 13,
  draw: browsing,
  detailedFrom: 20,
  detailed: browsing,
  sprites: {
    key: { g: 'green' },
    blocks: [`
      ....gg1
      ....g..
      ....g..
      ..ggg..
      2gggg..
      ggggg..
      ..g.g..
    `, `
      ......ggg.
      ......gggg
      ......gg.1
      ......gg..
      ......gg..
      ...ggggg..
      2.gggggg..
      gggggggg..
      ..gg..gg..
      ..gg..gg..
    `],
  },
});
