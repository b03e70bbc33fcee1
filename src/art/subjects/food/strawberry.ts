import { subject } from '../kit.js';

export const strawberry = subject({
  id: 'strawberry',
  title: 'Strawberry',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  style: 'plant',
  themes: ['plants'],
  draw({ fill, at }) {
    const berry = at(7.5, 0);
    berry.fill('red').solid().both().poly('M 0 4 C 10 1.6 7 12 0 15.4');
    berry.cut('yellow').both().box(3.5, 7, 4.5, 8).box(0, 8, 0.5, 9).box(2, 10, 3, 11).box(0, 12, 0.5, 13);
    berry.fill('green').solid().both().poly([0, 2.4, 5, 1, 3, 4.4, 0, 4.4]);
    berry.cut('lime').both().box(0, 5, 3.5, 6);
    fill('green').solid().box(7, 0, 8, 3);
  },
  detailed({ at, oneOf }) {
    const berry = at(12, 12, { turns: oneOf([0.02, 0.04, 0.06]) });
    berry.fill('red').solid().poly('M 0 -6 C 16 -10 11 8 0 13 C -11 8 -16 -10 0 -6');
    for (const [x, y] of [[-6, 0], [0, 1], [6, 0], [-3.4, 4.6], [3.4, 4.6], [0, 8.4]]) {
      berry.cut('yellow').oval(x, y, 0.8); // seed
    }
    berry.fill('green').solid().line(2, 'M 0 -7 Q 0 -12 2 -13.5');
    // leaves
    berry.pale('lime', 'green').both().poly('M 0 -7 Q 5 -13 11 -8 Q 7 -2 0 -5');
  },
  sprites: {
    key: { g: 'green', l: 'lime', r: 'red', y: 'yellow' },
    blocks: [`
      .......gg......
      ...gg..g..gg...
      ....ggggggg....
      ..rrLgggggLrr..
      .rrLggLgLggLrr.
      rrrrLLrLrLLrrrr
      rrrrrrrrrrrrrrr
      rrYrrrYrrrYrrrr
      rrrrrrrrrrrrYrr
      .rrrYrrrYrrrrr.
      .rrrrrrrrrrYrr.
      ..rrrrYrrrrrr..
      ...rrrrrrYrr...
      ....rrrrrrr....
      ......rrr......
    `],
  },
});
