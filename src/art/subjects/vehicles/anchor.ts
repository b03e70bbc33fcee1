import { subject } from '../kit.js';

export const anchor = subject({
  id: 'anchor',
  title: 'Anchor',
  setting: 'underwater',
  leastSide: 13,
  style: 'ship',
  draw({ at, oneOf }) {
    const anchor = at(7.5, 0);
    const iron = anchor.fill(oneOf(['navy', 'slate', 'teal'])).solid().both();
    iron.ring(1, 0, 2.5, 2).box(0, 4, oneOf([0.5, 1.5]), 14).box(0, 6, oneOf([3.5, 4.5]), 7)
      .poly([6.5, 8, 7.5, 11, 3.5, 11])
      .poly('M 0 12.6 Q 4 13 5 10 L 7 10 Q 6 14 0 15.4');
  },
  sprites: {
    key: { n: ['navy', 'slate', 'teal'] },
    blocks: [`
      ..n.. .1n1.
      .nnn. ..n..
      ..n.. n.n.n
      n.n.n nnnnn
      1nnn1 ..n..
    `, `
      ..nnn..
      ..n.n..
      .1nnn1.
      ...n...
      n..n..n
      nn.n.nn
      .nnnnn.
    `, `
      ...nnn... ...nnn... ...nnn... ...nnnn...
      ...n.n... ...n.n... ...n.n... ...n..n...
      ...nnn... ...nnn... ...nnn... ...nnnn...
      ....n.... ....n.... ....n.... ....nn....
      ..nnnnn.. ..nnnnn.. ..nnnnn.. ..nnnnnn..
      ....n.... ....n.... ....n.... n...nn...n
      n...n...n n...n...n .n..n..n. n...nn...n
      nn..n..nn nn..n..nn nn..n..nn nn..nn..nn
      nnnnnnnnn .nnnnnnn. nnnnnnnnn .nnnnnnnn.
      ..nnnnn.. .nnnnnnn. ..nnnnn.. ...nnnn...
    `, `
      ......nnn......
      .....nn.nn.....
      .....n...n.....
      .....nn.nn.....
      ......nnn......
      .......n.......
      ...1nnnnnnn1...
      .......n.......
      .n.....n.....n.
      nnn....n....nnn
      nnnn...n...nnnn
      .nn....n....nn.
      .nnn..nnn..nnn.
      ..nnnnnnnnnnn..
      .....nnnnn.....
    `],
  },
});
