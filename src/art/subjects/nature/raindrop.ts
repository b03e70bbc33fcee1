import { arc, subject } from '../kit.js';

export const raindrop = subject({
  id: 'raindrop',
  title: 'Raindrop',
  setting: 'plain',
  leastSide: 13,
  draw({ fill, cut, vary, oneOf }) {
    const girth = vary(6.4, 7.4);
    fill(oneOf(['blue', 'teal'])).solid().poly([vary(-1, 1), 0, ...arc(0, 13.3, girth, 6.7, 0.17, 0.83)]);
    cut('white').curve(1.2, [-3.8, 12.5, -3.6, 15.5, -1, 17]);
  },
  sprites: {
    key: { b: 'blue', w: 'white' },
    blocks: [`
      ...b...
      ..bbb..
      ..bbb..
      .bbbbb.
      .bWbbb.
      .bbbbb.
      ..bbb1.
    `, `
      ....b....  ....b....
      ....b....  ...bbb...
      ...bbb...  ...bWb...
      ..bbbbb..  ..bbWbb..
      ..bbbbb..  ..bWWWb..
      .bbbbbbb.  .bbWWWbb.
      .bWbbbbb.  .bWWWWbb.
      .bWWbbbb.  .bWWWWbb.
      ..bbbbb..  .bbWWbbb.
      ...bbb...  ..bbbbb..
    `],
  },
});
