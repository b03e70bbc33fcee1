import { type Pen, subject } from '../kit.js';
import { patched } from './mammal-parts.js';

function roaring(pen: Pen): void {
  const { fill, eye, oneOf } = pen;
  const [light, dark] = oneOf([['lime', 'pine'], ['orange', 'brick']]);
  const [tip, gape] = [oneOf([7, 10]), oneOf([9, 10])];
  fill(dark).solid().line(1.6, 'M 16 15 L 20.5 15 L 20.5 17').line(3, 'M 14.5 19 L 16 23.5').box(15, 23, 20, 25);
  const body = `M 0 ${tip} Q 3 17 7 13 Q 10.5 10 10.5 4 Q 10.5 0 16 0 L 22 0.5 Q 25 1 25 6.5 L 17 6.5 L 17 8 L 24 ${gape}
    Q 24 13 17 12 C 18 16 16 20 12 20.5 L 11 22.5 L 13 23 L 13 25 L 6.5 25 L 7 20.5 Q 0 20 0 ${tip}`;
  patched(pen, [light, dark], body, [`M -1 5 L 11 5 L 12 10 Q ${oneOf([9, 12])} 15 12.5 20 L 14 26 L -1 26`]);
  // teeth
  fill('white').solid().from(24).box(19, 6, 20, 7.8).box(21, 6, 22, 7.8).box(23, 6, 24, 7.8);
  eye(15, 3.5, 0.85);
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
    `, `
      .......ggggggg.
      ......ggKgggggg
      ......ggggggggg
      ......ggggggggg
      ......gggg.g.g.
      ......gggg.....
      g.....gggggggg.
      g....ggggg.....
      gg..gggggggg...
      gggggggggg.g...
      .ggggggggg.....
      ..ggggggg......
      ....ggg.gg.....
      ....gg...g.....
      ....ggg..ggg...
    `],
  },
});
