import { subject } from '../kit.js';

export const harp = subject({
  id: 'harp',
  title: 'Harp',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 22,
  dealtFrom: 13,
  draw({ fill }) {
    fill('grey').solid().box(3, 1, 4, 14).box(5, 1, 6, 13).box(7, 2, 8, 11).box(9, 4, 10, 9);
    fill('gold').solid().box(0, 0, 2, 14).box(0, 13, 8, 15).line(2, 'M 2 1.4 Q 6 -0.4 8 2.4 Q 10.6 5.4 14 3')
      .line(2, [14, 3, 6, 14]);
  },
  detailed({ fill, pale, oneOf }) {
    const wood = oneOf(['gold', 'tan']);
    // Strings
    for (const x of oneOf([[6, 9, 12, 15, 18], [7, 10, 13, 16]])) {
      fill('slate').solid().box(x, Math.max(2, (x - 6) / 2), x + 1, 29 - x);
    }
    // Sound box, neck, pillar and foot
    pale(wood).poly([20.5, 5, 24.5, 7, oneOf([14, 16]), 24, 5, 24]);
    fill(wood).solid().line(2, 'M 3 3 Q 8 -0.5 12 3.5 Q 17 9 22.5 5.5')
      .line(2, `M 2.5 3 Q ${oneOf([-2, 0])} 11 5.5 23`).oval(2.5, 2.5, 2.5);
    fill('brown').solid().box(4, 23, 15, 25);
  },
  sprites: {
    key: { d: 'gold', e: 'grey' },
    blocks: [`
      ddd1......
      ddddd...dd
      d.e.dddddd
      d.e.e.e.dd
      d.e.e.edd.
      d.e.e.dd..
      d.e.edd...
      d.e.dd....
      ddddd.....
      dddddd2...
    `, `
      dd.dddd........
      dddddddd.......
      ddde.eddd....dd
      dd.e.e.dddddddd
      dd.e.e.e.ddddd.
      dd.e.e.e.e.ddd.
      dd.e.e.e.e.dd..
      dd.e.e.e.eddd..
      dd.e.e.e.ddd...
      dd.e.e.eddd....
      dd.e.e.ddd.....
      dd.e.eddd......
      dd.e.ddd.......
      ddddddd........
      ddddddddd......
    `],
  },
});
