import { type Pen, subject } from '../kit.js';
import { patched, turf } from './mammal-parts.js';

function browsing(pen: Pen): void {
  const { eye, oneOf } = pen;
  const [tip, band] = [oneOf([8, 11]), oneOf([14, 15.5])];
  const body = `M -1 ${tip} Q 1.5 16 4.5 13 C 8 8 12 9 14.5 11 Q 17 11 16 5 C 15.5 -1 22 -1 23 1 C 27 1 27 6 23 6
    L 20.5 6
    C 22 12 22 16 19 19 L 19 24 L 14.5 24 L 14.5 20.5 L 10.5 20.5 L 10.5 24 L 6 24 L 5.5 19.5 Q -1 19 -1 ${tip}`;
  const back = `M -2 20 L 3 17 L 5 ${band} L 7 ${band + 2} L 9 ${band - 1} L 11 ${band + 2} L 13 ${band - 1}
    L 15 ${band + 1} L 18 10 L 17 6 L -2 6`;
  patched(pen, oneOf([['lime', 'pine'], ['azure', 'navy']]), body, [back]);
  turf(pen, oneOf([1, 3]), 22, 23);
  eye(20, 2.8, 0.6);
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
    key: { g: 'green', k: 'black', l: 'lime' },
    blocks: [`
      ....gg1
      ....g..
      ....g..
      ..ggg..
      2gggg..
      ggggg..
      ..g.g..
    `, `
      .ggg......  ......ggg.  ......ggg.
      ggKg......  ......gKgg  ......gKgg
      gggg......  ......gggg  ......gggg
      ..gg......  ......gg..  ......gg..
      ..gg.gg...  ...gg.gg..  .....ggg..
      ..gggggg..  ..gggggg..  ..gggggg..
      ..ggggggg.  .ggggggg..  .ggggggg..
      ...ggggggg  gggggggg..  gggggggg..
      ...gg.gg.g  g.gg.gg...  g.gg.gg...
      ...gg.gg..  ..g..g....  ..gg.gg...
    `, `
      ..........ggg..
      .........ggKggg
      .........gggggg
      .........gg....
      .........gg....
      .........gg....
      .........ggg...
      .....ggg.ggg...
      g..ggggggggg...
      g.gggLggLggg...
      gggggggggggg...
      .gggggggggg....
      ...gggggggg....
      ...gg....gg....
      ...ggg...ggg...
    `],
  },
});
