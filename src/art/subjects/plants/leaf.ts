import { subject } from '../kit.js';

export const leaf = subject({
  id: 'leaf',
  title: 'Leaf',
  setting: 'plain',
  leastSide: 13,
  draw({ fill, cut, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill(oneOf(['green', 'lime', 'pine'])).poly(`M 2.5 12.5 C -1 4 6 ${oneOf([0, 1])} 15 0 C 15 9 11 16 2.5 12.5`);
    fill('brown').solid().line(1.6, [1, 14, 3, 12]);
    cut('yellow').line(0.8, [4.5, 10.5, 10.5, 4.5]);
  },
  detailedFrom: 20,
  detailed({ fill, pale, cut, frame, chance }) {
    frame(0, 0, 25, 25);
    const outline = 'M 4.5 20.5 C -2 8 9 1 25 0 C 24 16 17 27 4.5 20.5';
    pale('lime', 'green').poly(outline);
    // One half may lie in shadow
    if (chance(0.5)) fill('green').solid().poly('M 4.5 20.5 L 25 0 C 24 16 17 27 4.5 20.5');
    fill('green').solid().line(2, [1, 24, 20, 5], 1);
    cut('pine').line(1, [8.5, 14.5, 8.5, 8]).line(1, [13.5, 9.5, 13.5, 5]);
    cut('pine').line(1, [10.5, 17.5, 16, 17.5]).line(1, [15.5, 12.5, 19.5, 12.5]);
  },
  sprites: {
    key: { g: 'green', u: 'brown', y: 'yellow' },
    blocks: [`
      .......ggg  .......ggg
      ....gggggg  ....gggggg
      ...ggggggg  ...ggggggg
      ..ggggYgg.  ...ggYYgg.
      ..gggYggg.  ..gggYggg.
      ..ggYgggg.  ..ggYgggg.
      ..gYgggg..  ..gYgggg..
      ..ggggg...  ..ggggg...
      .uu.......  .uu.......
      .u........  uu........
    `, `
      ..........ggggg .........gggggg
      ......ggggggggg ......ggggYYYgg
      ....ggggggggggg ....gggYYgYYggg
      ...ggggYgggYggg ...ggYYYYgYgggg
      ..gggggYggYggg. ..ggYYgYYgggggg
      ..ggYggYgYgggg. ..gYYYgYYggggg.
      .gggYggYYggggg. .ggYYYgYgggggg.
      .gggYggYYYYYgg. .gYYYYgggggggg.
      .gggYgYgggggg.. .gYYYYggggggg..
      .gggYYggggggg.. .gYYYgggggggg..
      .gggYYYYYggg... .ggYgggggggg...
      ..ggggggggg.... ..ggggggggg....
      ..uuggggg...... ..uuggggg......
      .uu............ .uu............
      uu............. uu.............
    `],
  },
});
