import { subject } from '../kit.js';
import { waves } from './sea-parts.js';

export const whale = subject({
  id: 'whale',
  title: 'Whale',
  setting: 'sea',
  leastSide: 14,
  detailedFrom: 20,
  draw({ fill, cut, eye, at, frame, oneOf }) {
    const skin = oneOf(['navy', 'slate', 'teal']);
    frame(0, 0, 15, 15);
    at(9.5, 0).fill('blue').solid().both().box(0, 1, 0.5, 6).box(0.5, 0, 2.5, 1).box(0.5, 1, 1.5, 2)
      .box(2.5, 0, 3.5, 2);
    fill(skin).poly('M 1 6 L 3 6 Q 3.5 10 6 7 C 8 3.5 15 4 15 9 Q 15 15 9 15 C 3 15 1 12 1 6');
    fill(skin).solid().box(0, 2, 2, 5).box(3, 2, 5, 5).box(1, 4, 4, 6);
    cut('navy').box(oneOf([9, 10]), 11, 14, 12);
    eye(10.5, 8.5, 0.5);
  },
  detailed({ fill, pale, cut, eye, at, chance, oneOf }) {
    const skin = oneOf(['blue', 'azure', 'grey']);
    at(oneOf([16, 17]), 0).fill('blue').solid().both().line(1.6, 'M 0 8 L 0 4 C 1 0 4.5 0 5 3'); // spout
    (chance(0.7) ? pale : fill)(skin).poly('M 4 9 C 4 15 7 15 9 12 C 12 6 25 6 25 15 Q 25 24 15 24 C 4 24 0 17 1.5 9');
    fill('navy').solid().poly('M 2 11.5 Q -2.5 10 -2 4.5 Q 1.5 5 2.8 7.5 Q 4.5 5 8 4.5 Q 8 10 4 11.5'); // flukes
    cut('navy').line(1, 'M 15.5 16.5 L 15.5 18 L 24.5 18'); // mouth
    if (chance(0.6)) waves(at(0, 0), 21);
    else fill('navy').solid().poly('M 4 20.5 Q 12 22 23.5 20.5 Q 21 24.5 14 24.5 Q 7 24.5 4 20.5'); // belly
    eye(17.5, 13.3, 1.1);
  },
  sprites: {
    key: { b: 'blue', n: 'navy', w: 'white', z: 'azure', k: 'black' },
    blocks: [`
      ....b.b
      n.n..b.
      .n..nnn
      .nnnnnn
      .nnnnWn
      1.nnnnn
    `, `
      .bbb......  .bb.bb....
      ..b...n..n  ...b......
      ..b...nnnn  ...b...n.n
      .nnn...nn.  .nnnn..nnn
      nnnnn..nn.  nnnnnn..n.
      nKnnnnnnn.  nnWnnnnnn.
      nnnnnnnn..  nnnnnnnnn.
      .nWWnnnn..  WWWnnnnn..
      ..nnnn....  .nnnnnn...
    `, `
      ....bb.bb.
      .....bbb..
      n.n...b...
      nnn..nnnn.
      .n..nnnnnn
      .nnnnnnWnn
      .nnnnnnnnn
      .nnnnnWWWW
      ..nnnnnnn1
      ...nnnnn..
    `, `
      .......bb.bb... .......bb.bb...
      ......b.bbb.b.. ......bbbbbbb..
      nn.nn....b..... nn.nn.1..b..1..
      nnnnn....b..... nnnnn....b.....
      .nnn...nnnnn... .nnn...nnnnn...
      ..n...nnnnnnnn. .nn...nnZZZnnn.
      .nn..nnnnnnnnn. .nn..nnZZZZZZnn
      .nn.nnnnnnnnnnn .nnnnnZZZZZZZZn
      .nnnnnnnnWnnnnn .nZZZZZZZnZZZZn
      .nnnnnnnnnnnnnn .nZZZZZZZZZZZZn
      .nnnnnnnWnnnnnn .nnZZZZZnZZZZZn
      ..nnnnnnWWWWWWn ..nnZZZZnnnnnnn
      ...nnnnnnnnnnn. ...nnnZZZZZZnn.
      .....nnnnnnnn.. .....nnnnnnnn..
    `],
  },
});
