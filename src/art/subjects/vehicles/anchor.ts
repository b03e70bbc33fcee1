import { arc, subject } from '../kit.js';

export const anchor = subject({
  id: 'anchor',
  title: 'Anchor',
  setting: 'underwater',
  leastSide: 13,
  style: 'ship',
  draw({ fill, erase, vary, oneOf }) {
    const iron = oneOf(['navy', 'slate', 'teal']);
    const reach = vary(6, 8.6);
    const stock = vary(6.4, 8.6);
    const curl = vary(11, 14);
    fill(iron).both().oval(0, 2.6, 2.7).box(0, 4, 1, 19).box(0, stock, vary(3.4, 6), stock + 1.6);
    fill(iron).both().line(1.9, arc(0, curl, reach, 19 - curl, 0.27, 0.5))
      .poly([reach + 0.3, curl - 2, reach + 2, curl + 2.5, reach - 2.8, curl + 2]);
    erase().both().oval(0, 2.6, 1.1);
  },
  sprites: {
    key: { n: 'navy' },
    blocks: [`
      ..n..  .1n1.
      .nnn.  ..n..
      ..n..  n.n.n
      n.n.n  nnnnn
      1nnn1  ..n..
    `, `
      ..nnn..
      ..n.n..
      .1nnn1.
      ...n...
      n..n..n
      nn.n.nn
      .nnnnn.
    `, `
      ...nnn...
      ...n.n...
      ...nnn...
      ....n....
      .1nnnnn1.
      ....n....
      n...n...n
      nn..n..nn
      .nn.n.nn.
      .2nnnnn2.
    `],
  },
});
