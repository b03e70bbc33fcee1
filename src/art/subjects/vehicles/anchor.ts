import { subject } from '../kit.js';

export const anchor = subject({
  id: 'anchor',
  title: 'Anchor',
  setting: 'underwater',
  leastSide: 13,
  style: 'ship',
  draw({ at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const anchor = at(7.5, 0);
    const iron = anchor.fill(oneOf(['navy', 'slate', 'teal'])).solid().both();
    iron.ring(1, 0, 2.5, 2).box(0, 4, 0.5, 14).box(0, 6, oneOf([2.5, 3.5]), 7).poly([6.5, 7.5, 7.5, 11, 3.5, 11])
      .poly('M 0 13 Q 4 13 5 10 L 7 10 Q 6 14 0 15.4');
  },
  detailedFrom: 20,
  detailed({ at, vary, oneOf }) {
    const iron = oneOf(['navy', 'slate', 'teal']);
    const anchor = at(12, 12, { turns: oneOf([0.04, 0.06, 0.125]) });
    anchor.fill(iron).solid().both().ring(1.8, 0, -10, 2.6).box(0, -7, 1.4, 10).line(2, [0, -4.5, 5.5, -4.5])
      .poly('M 0 8.6 Q 6 8.6 7.5 3.5 L 5 4 L 9.6 -1 L 12 5.4 L 10 4.4 Q 8 11 0 13');
    // the rope, which winds round the shank
    anchor.fill('tan').solid().line(1.1, `M 3 -10 C ${vary(10, 12)} -12 11 -2 2 -0.5 C -6 1 -5 5 0 5`);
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
