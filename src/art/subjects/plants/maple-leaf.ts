import { subject } from '../kit.js';

export const mapleLeaf = subject({
  id: 'maple-leaf',
  title: 'Maple leaf',
  setting: 'plain',
  leastSide: 15,
  themes: ['autumn'],
  draw({ fill, cut, vary, oneOf }) {
    const crown = [0, -0.5, 2, 3.4, 4, 2.4, 3.2, 8.5];
    const wing = [6, 5.6, 6.8, 7.2, vary(9.5, 10.5), 6.4, 8.4, 11, 9.6, 12];
    fill(oneOf(['red', 'orange', 'green'])).solid().both().poly([...crown, ...wing, 4.8, 15, 5.4, 17, 0, 15.6]);
    fill('brown').solid().line(1.1, [0, 15, 0, 18, vary(-1.5, 1.5), 20.5]);
    cut('gold').from(19).both().line(1, [0, 6, 0, 13.5, 5, 10]);
  },
  detailed({ fill, pale, cut, vary, chance, oneOf }) {
    const crown = [0, -13, 2.4, -8.5, vary(5, 5.6), -9.8, 4, -2.5];
    const wing = [7.6, -6, 8.6, -3.8, vary(12, 13), vary(-5.4, -4.4), 10.6, 0.5, 12, 2, 6, 6, 7, 8.6, 0, 7];
    const paint = oneOf(['red', 'orange']);
    // One half may be lit, while the other is in shadow
    (chance(0.8) ? pale('gold', paint) : fill(paint).solid()).both().poly([...crown, ...wing]);
    fill(paint).solid().poly([...crown, ...wing]);
    cut('brick').from(28).line(1, [1.5, 4, 7, -0.5]).line(1, [-1, 4.5, -7, -0.5]); // veins
    fill('brown').solid().line(2, `M 0 6.5 Q 0 10 ${vary(-4, 4)} ${vary(11, 13)}`);
  },
  sprites: {
    key: { r: 'red', u: 'brown' },
    blocks: [`
      ....r....
      ...rrr...
      .r.rrr.r.
      rrrrrrrrr
      1rrrrrrr1
      ..rrrrr..
      .rrrrrrr.
      ....u....
      ...2u....
    `, `
      ....r....
      ...rrr...
      .r.rrr.r.
      rr.rrr.rr
      rrrrrrrrr
      .rrrrrrr.
      ..rrrrr..
      .rrrrrrr.
      ....u....
      ....u....
    `, `
      .......r.......
      ......rrr......
      ....r.rrr.r....
      ....rrrrrrr....
      .r..rrrrrrr..r.
      .rr..rrrrr..rr.
      rrrrrrrrrrrrrrr
      .rrrrrrrrrrrrr.
      ..rrrrrrrrrrr..
      ...rrrrrrrrr...
      ....rrrrrrr....
      ...rrr.u.rrr...
      .......u.......
      .......uu......
      ........uu.....
    `],
  },
});
