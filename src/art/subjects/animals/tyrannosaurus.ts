import { type Pen, subject } from '../kit.js';
import { patched } from './mammal-parts.js';

function roaring(pen: Pen): void {
  const { fill, eye, oneOf } = pen;
  const [light, dark] = oneOf([['lime', 'pine'], ['orange', 'brick']]);
  const [tip, gape] = [oneOf([7, 10]), oneOf([9, 10])];
  fill(dark).solid().line(1.6, 'M 16 15 L 20.5 15 L 20.5 17').line(3, 'M 14.5 19 L 16 23.5').box(15, 23, 20, 25);
  const body = `M 0 ${tip} Q 3 17 7 13 Q 10.5 10 10.5 4 Q 10.5 0 16 0 L 22 0.5 Q 25 1 25 6.5 L 17 6.5 L 17 8
    L 24 ${gape}
    Q 24 13 17 12 C 18 16 16 20 12 20.5 L 11 22.5 L 13 23 L 13 25 L 6.5 25 L 7 20.5 Q 0 20 0 ${tip}`;
  patched(pen, [light, dark], body, [`M -1 5 L 11 5 L 12 10 Q ${oneOf([9, 12])} 15 12.5 20 L 14 26 L -1 26`]);
  // teeth
  fill('white').solid().from(24).box(19, 6, 20, 7.8).box(21, 6, 22, 7.8).box(23, 6, 24, 7.8);
  eye(15, 3.5, 0.85);
}

function head({ frame, fill, pale, cut, eye, oneOf }: Pen): void {
  frame(0, 0, 25, 25);
  const [light, dark] = oneOf([['lime', 'pine'], ['orange', 'brick']]);
  const jaw = oneOf([17, 18]);
  pale(light, dark).poly(`M 0 25 Q 3 17 3 9 C 3 0 11 -1 14 3 L 21 3.5 Q 25.5 4 25 11 L 12 11 Q 9.5 13 12 15.5
    L 23.5 ${jaw}
    Q 23.5 ${jaw + 5} 12.5 21 L 13.5 25`);
  // the dark back of the neck, and a nostril
  cut(dark).poly(`M 0 3 L 6 3 L 5 9 L 8 11 L 5.5 13 L 8 16 L 5 18 L ${oneOf([8, 10])} 21 L 7 26 L -1 26`)
    .oval(21, 6.5, 1, 0.6);
  // teeth
  const teeth = fill('white').solid();
  for (const x of [14, 18, 22]) teeth.poly([x - 1, 10.5, x + 2, 10.5, x + 1, 13, x, 13]);
  for (const x of [16, 20]) teeth.poly([x - 1, jaw + 0.5, x + 2, jaw + 0.5, x + 1, 15, x, 15]);
  eye(10, 5.5, 1, 1.3);
}

export const tyrannosaurus = subject({
  id: 'tyrannosaurus',
  title: 'Tyrannosaurus',
  setting: 'land',
  leastSide: 13,
  draw: roaring,
  detailedFrom: 20,
  detailed: (pen) => (pen.side < 24 ? roaring : pen.oneOf([roaring, roaring, head]))(pen),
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
      .....gggg.  .gggg.....
      .....gKggg  ggKggg....
      .....ggggg  gggggg....
      .....ggg..  ...ggg....
      g...gggggg  .ggggg....
      g..gggg...  ...gggg...
      gggggggg..  ..gggggg.g
      .gggggg...  ...ggggggg
      ..gg.g....  ....gg.gg.
      ..g..gg...  ...ggg....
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
