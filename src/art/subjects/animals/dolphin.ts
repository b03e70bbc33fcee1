import { subject } from '../kit.js';

export const dolphin = subject({
  id: 'dolphin',
  title: 'Dolphin',
  setting: 'sea',
  leastSide: 15,
  detailedFrom: 20,
  draw({ fill, eye, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const skin = fill(oneOf(['blue', 'grey', 'teal'])).solid();
    skin.poly('M 1 12 C -1.5 5 4 2 9 2 Q 13 2 13 6 L 15 6 L 15 8 L 7 8 Q 3.5 8.5 3.3 12');
    skin.poly([4, 4, oneOf([2, 3]), 0, 6, 0.5, 8, 3]).poly([6.5, 7, 6.5, 11.5, 10, 7]); // fins
    skin.poly([2, 11, 0, 13, 0, 15, 2.8, 13.8, 6, 15, 5.5, 13]); // flukes
    eye(10.5, 5.5, 0.5);
  },
  detailed({ fill, cut, eye, chance, oneOf }) {
    const skin = oneOf(['azure', 'blue', 'grey']);
    if (chance(0.7)) fill('blue').solid().poly('M 11 25 C 13 19 19 17.5 22 20 Q 17 22 25 23.5 L 25 25'); // wave
    const fins = fill('navy').solid().poly('M 6 7 Q 7 2 4.5 0 Q 11 -0.5 14 4');
    fins.poly('M 3 18.5 Q 0 20 -0.5 25 L 4.3 23 L 9 25 Q 9 20 6 18.5');
    fins.poly('M 11 12 Q 10.5 15 11 18 Q 15.5 16 16 12.5');
    fill(skin)
      .poly('M 2.8 20 C -2 9 7 2 15 2.5 Q 21.5 3 22 8.5 L 25.5 10.5 Q 25.5 13.5 22 13 C 14 13.5 8 12.5 6.5 20');
    cut('navy').line(1, 'M 18 10.5 L 23 10.5');
    cut('navy').from(28).line(1, 'M 4.5 14 Q 6 9 12 9.5');
    eye(17.5, 7, 0.9);
  },
  sprites: {
    key: { b: 'blue', k: 'black' },
    blocks: [`
      .....bb...
      ...bbbb...
      ..bbbbbb..
      .bbbbbKbb.
      .bbbbbbbbb
      bbb..bb...
      bb...b....
      bb........
      .bbb......
      bb.bb.....
    `, `
      ...bbb.........
      ....bbbb.......
      ....bbbbbbb....
      ...bbbbbbbbbb..
      ..bbbbbbbbbbb..
      .bbbbbbbbbKbb..
      .bbbbbbbbbbbbbb
      bbbbbbbbbbbbbbb
      bbbb..bbb......
      bbb...bb.......
      bbb...1........
      .bb............
      .bbbb..........
      bbbbbb.........
      bb..bb.........
    `],
  },
});
