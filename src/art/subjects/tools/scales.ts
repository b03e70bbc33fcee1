import { arc, subject } from '../kit.js';

export const scales = subject({
  id: 'scales',
  title: 'Scales',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  draw({ fill, oneOf }) {
    const metal = oneOf(['gold', 'slate', 'brown']);
    const dip = oneOf([0, 0, 1.2]);
    fill(metal).both().box(0, 0, 0.9, 19).poly([0, 17, 4.5, 18.6, 4.5, 20, 0, 20]).oval(0, 0.6, 1.6);
    fill(metal).line(1.5, [-7, 3.4 - dip, 7, 3.4 + dip]);
    for (const side of [-1, 1]) {
      const [x, y] = [7 * side, 11.4 + dip * side];
      fill('grey').line(1, [x - 3.2, y, x, y - 8, x + 3.2, y]);
      fill(metal).poly(arc(x, y, 4, 3.2, 0.25, 0.75));
    }
  },
  detailed({ fill, oneOf, vary }) {
    const metal = oneOf(['gold', 'tan', 'grey']);
    const dip = vary(1.2, 2.6);
    // pillar, foot and beam
    fill('brown').solid().both().box(0, 2, oneOf([0.6, 1.4]), 22).oval(0, 2, 1.9);
    fill(metal).both().poly('M 0 20 Q 6 20.6 6.6 25 L 0 25');
    fill('brown').solid().line(1.8, [-8, 5.4 - dip, 8, 5.4 + dip]);
    // chains and pans
    for (const side of [-1, 1]) {
      const [x, y] = [8 * side, 14.4 + dip * side];
      fill('slate').solid().line(1.2, [x - 3.6, y, x, y - 9, x + 3.6, y]);
      fill(metal).solid().poly(arc(x, y, 4.6, 3.4, 0.25, 0.75));
    }
  },
  sprites: {
    key: { d: 'gold', g: 'grey', m: ['gold', 'brown'] },
    blocks: [`
      ....m....
      mmmmmmmmm
      .g..m..g.
      .g..m..g.
      .g..m..g.
      mmm.m.mmm
      mmm.m.mmm
      ....m....
      ...mmm...
      .1mmmmm1.
    `, `
      .......d.......
      ......ddd......
      .ddddddddddddd.
      ..g....d....g..
      ..g....d....g..
      .ggg...d...ggg.
      .g.g...d...g.g.
      gg.gg..d..gg.gg
      g...g..d..g...g
      ddddd..d..ddddd
      ddddd..d..ddddd
      .ddd...d...ddd.
      ......ddd......
      .....ddddd.....
      ...ddddddddd...
    `],
  },
});
