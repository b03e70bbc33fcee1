import { subject } from '../kit.js';

export const dolphin = subject({
  id: 'dolphin',
  title: 'Dolphin',
  setting: 'sea',
  leastSide: 15,
  detailedFrom: 20,
  draw({ fill, eye, tint, vary, oneOf }) {
    const skin = oneOf(['blue', 'grey', 'teal']);
    fill(skin).blob([2, 15, 3, 6, 11, 2, 18, 4, 19.5, 9, 12, 8.5, 6.5, 10]).line(1.5, [17, 7, 21, 8.8]);
    fill(skin).poly([7, 5, vary(6, 7.5), -0.3, 12.5, 3.5]).poly([11, 8, 10.5, 12.5, 14.5, 8]);
    fill(skin).line(2, [3.8, 11, 3.4, 15]).poly([3.4, 13.5, -0.3, 18, 3.4, 16.5, 7.3, 18]);
    tint('silver').line(1.6, [7, 10, 12, 8.2, 18, 8.2]);
    eye(16, 5.8, 0.55);
  },
  detailed({ fill, part, cut, eye, chance, oneOf }) {
    const skin = oneOf(['azure', 'blue', 'grey']);
    if (chance(0.6)) fill('blue').solid().poly('M 11 25 Q 14 24 15.5 20.5 Q 18 25 21 20.5 Q 22.5 24 25 25'); // sea
    const fins = fill('navy').solid().poly('M 7 6 Q 7 2 4.5 0 Q 11 -0.5 14 4');
    fins.poly('M 4 18.5 Q 0 20 -0.5 25 L 4.3 22.6 L 9 25 Q 9 20 5.5 18.5');
    fill(skin).poly(`M 3.3 20 C -1 9 7 2.5 15 3 Q 21.5 3.5 22 9 L 25.5 11.5 Q 25 14 22 13 C 14 12.5 8 12 6 20`);
    part('navy').solid().poly('M 11.5 11 Q 10.5 15 11.5 17.5 Q 15.5 15 15.5 11.5'); // flipper
    cut('navy').line(1, 'M 18 10.3 L 22 11');
    eye(17.8, 7.3, 0.9);
  },
  sprites: {
    key: { b: 'blue', k: 'black' },
    blocks: [`
      ...b1.....
      ...bbbb...
      ..bbbbbbb.
      .bbbbbbKb.
      .bbbbbbbbb
      bbb..bb..2
      bb...b....
      bb........
      .bb.......
      bbbb3.....
    `],
  },
});
