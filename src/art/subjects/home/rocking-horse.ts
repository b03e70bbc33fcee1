import { arc, FUR, subject } from '../kit.js';

export const rockingHorse = subject({
  id: 'rocking-horse',
  title: 'Rocking horse',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 20,
  draw({ fill, tint, eye, vary, oneOf }) {
    const coat = oneOf(FUR);
    fill('red').line(1.9, arc(10, 12.6, 11.6, 7.6, 0.31, 0.69));
    fill(coat).line(4.6, [6, 10, 13, 10]).line(2, [5.6, 11, 3.8, 18]).line(2, [13.6, 11, 16, 18]);
    fill(coat).line(3.8, [13.6, 9, 15.4, 3]).line(3.4, [15.6, 2.8, 20, vary(4.6, 6)], 2.4)
      .poly([13.6, 3, 14.4, -1, 16.4, 2]);
    fill('black').curve(1.6, [4, 8.6, 1, 7.4, 0.4, vary(11, 12.6)]);
    tint(oneOf(['blue', 'green'])).box(7.6, 7, 11.4, 11);
    eye(16, 3.2);
  },
  detailed({ fill, cut, oneOf, vary }) {
    const coat = oneOf(['white', 'sand', 'cream', 'silver']);
    const hair = oneOf(['black', 'brown']);
    const stride = vary(-0.8, 0.8);
    // tail, mane and ear
    fill(hair).solid().line(2, `M 6 11.5 Q 1 8.5 1 ${vary(13, 16)}`, 2.4).line(vary(2.4, 3.6), 'M 17 2 Q 13 3 12.6 9');
    fill(hair).solid().poly([16.2, 3, 17.6, -1, 19.6, 3]);
    // legs and body
    fill(hair).solid().line(3.4, [7.5, 15, 5 - stride, 21], 2).line(3.4, [16.5, 15, 19.4 + stride, 21], 2);
    fill(coat).poly(`M 8 10 L 13.5 10 C 14 4 16 1.5 19 2 L 24.6 6.5 Q 25.6 10.8 22 10.4 L 19.6 9.4
      C 20.5 14 19.5 17.5 16 17.5 L 8 17.5 C 3.4 17.5 3.4 10 8 10`);
    // saddle and rocker
    fill(oneOf(['red', 'blue'])).solid().poly('M 8.4 9 L 13.4 9.4 C 14 15.5 8 15.5 8.4 9');
    fill('red').solid().line(vary(2, 3), `M 0.6 19 C 5 25.4 19.5 25.4 24 ${vary(18, 20)}`);
    cut('black').oval(18.6, 5.6, 0.7);
  },
  sprites: {
    key: { k: 'black', r: 'red', u: 'brown', w: 'white' },
    blocks: [`
      .........u.....
      ........uuuu...
      .......kuuWuu..
      .......kuuuuuuu
      ......kuuuuuuuu
      ......kuuuu..uu
      .kk.urrruuu....
      kk.uurrruuu....
      k..uuuuuuuu....
      k..uuuuuuuu....
      ...uu....uu....
      r.uu......uu..r
      rruu......uurrr
      .rrrrrrrrrrrrr.
      ...rrrrrrrrr...
    `],
  },
});
