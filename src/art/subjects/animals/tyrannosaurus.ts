import { type Pen, subject } from '../kit.js';
import { coat } from './mammal-parts.js';

function roaring(pen: Pen): void {
  const { fill, cut, eye, oneOf, side } = pen;
  const skin = oneOf(['green', 'teal', 'lime']);
  const tip = oneOf([7, 10, 13]);
  const gape = oneOf([8.5, 9.5]);
  fill(skin).solid().line(1.6, 'M 16 14.5 L 20.5 14.5 L 20.5 16.5').line(3, 'M 14.5 19 L 16 23.5').box(15, 23, 20, 25);
  coat(pen, skin).poly(`M 0 ${tip} Q 3 17 7 13 Q 11 10 11 4 Q 11 0 16 0 L 22 0.5 Q 25 1 25 6 L 17 6.5 L 17 7.5 L 24 ${gape}
    Q 24 12 17 11.5 C 18 16 16 20 12 20.5 L 11 22.5 L 13 23 L 13 25 L 6.5 25 L 7 20.5 Q 0 20 0 ${tip}`);
  // teeth
  if (side >= 20) fill('white').solid().box(19, 6, 20, 7.2).box(21, 6, 22, 7.2).box(23, 6, 24, 7.2);
  cut('pine').from(24).line(1, 'M 8.5 16 Q 12.5 14.5 12.5 19');
  eye(15, 3.5, 0.9);
}

export const tyrannosaurus = subject({
  id: 'tyrannosaurus',
  title: 'Tyrannosaurus',
  setting: 'land',
  leastSide: 13,
  draw: roaring,
  detailedFrom: 20,
  detailed: roaring,
  sprites: {
    key: { g: 'green', k: 'black' },
    blocks: [`
      ....gggg
      ....gKgg
      ....gg1.
      g..gggg.
      gggggg.2
      .ggggg..
      ..g.g...
      ..g.gg..
    `, `
      .....ggggg
      .....gKggg
      .....ggggg
      .....gg...
      1...ggggg.
      g..gggg...
      ggggggggg.
      .gggggg.2.
      ..gg.g....
      ..gg.gg3..
    `],
  },
});
