import { subject } from '../kit.js';

export const whale = subject({
  id: 'whale',
  title: 'Whale',
  setting: 'sea',
  leastSide: 14,
  detailedFrom: 20,
  draw({ fill, eye, cut, tint, vary, oneOf }) {
    const skin = oneOf(['navy', 'slate', 'teal']);
    const spout = vary(13, 15);
    fill(skin).blob([7, 13, 10, 7.5, 21, 7, 21, 18, 5, 18]).curve(4.5, [9, 15, 3.8, 14, 3.5, 8], 1.8);
    fill(skin).poly([3.5, 10, -0.5, 7.5, -0.5, 4.5, 3.5, 7, 7.3, 4.5, 7.3, 7.5]);
    fill('blue').line(1, [spout, 6, spout, 3, spout - 1.6, 1, spout - 3, 1.5])
      .line(1, [spout, 3, spout + 1.6, 1, spout + 3, 1.5]);
    tint('silver').box(8, 15, 21, 18);
    cut('white').line(0.8, [15, 14, 16, 14.8, 21, 14.8]);
    eye(15.5, 11.3);
  },
  detailed({ fill, part, cut, eye, at, chance, oneOf }) {
    const skin = oneOf(['blue', 'azure', 'grey']);
    const spout = at(oneOf([16, 17]), 0).fill('blue').solid().both();
    spout.line(1.4, 'M 0 8 L 0 4.5 C 1 0 5 0 5 3.5');
    fill(skin).poly('M 3 9 C 3 15 7 15 9 12 C 12 6 25 6 25 15 C 25 23 19 24 13 24 C 4 24 0 17 2 9');
    fill('navy').solid().poly('M 2.5 12 Q -2.5 10 -2 4.5 Q 1.5 5 2.8 7.5 Q 4.5 5 8 4.5 Q 8 10 4 12'); // flukes
    if (chance(0.5)) cut('navy').line(1, 'M 15 17.5 Q 18 20.5 24.5 18');
    else part('navy').solid().poly('M 15 18 L 25 17.5 Q 23 24 15 24 Q 17 21 15 18');
    part('navy').solid().leaf(12.5, 19, 7, 25.5, 3.6); // flipper
    eye(17.5, 14, 1.1);
  },
  sprites: {
    key: { b: 'blue', n: 'navy', w: 'white' },
    blocks: [`
      ....b.b
      n.n..b.
      .n..nnn
      .nnnnnn
      .nnnnWn
      1.nnnnn
    `, `
      ....bb.bb.
      ....1.b.1.
      n.n...b...
      nnn.......
      .n..nnnnn.
      .n.nnnnnnn
      .nnnnnnWnn
      .nnnnnnnnn
      ..nnnnWWWW
      2..nnnnnn.
    `],
  },
});
