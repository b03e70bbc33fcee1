import { subject } from '../kit.js';

export const pawPrint = subject({
  id: 'paw-print',
  title: 'Paw print',
  setting: 'plain',
  leastSide: 10,
  draw({ fill, vary, oneOf }) {
    const ink = oneOf(['brown', 'black', 'purple']);
    fill(ink).solid().both().blob([0, 8, 4, 11, 8, 18, 4, 21, 0, 19, -4, 21, -8, 18, -4, 11]);
    fill('tan').solid().both().oval(3.2, 3.3, 2.1, 3.2).oval(8.3, 8.6, 1.9, vary(2.4, 2.9));
  },
  sprites: {
    key: { t: 'tan', u: 'brown' },
    blocks: [`
      ..t.t..
      ..t.t..
      t.....t
      t.uuu.t
      ..uuu..
      .uuuuu.
      .uu1uu.
    `, `
      ..tt.tt..
      ..tt.tt..
      ..tt.tt..
      t.......t
      tt..u..tt
      tt.uuu.tt
      ..uuuuu..
      .uuuuuuu.
      .uuuuuuu.
      ..uu.uu..
    `, `
      ....tt...tt....
      ...tttt.tttt...
      ...tttt.tttt...
      ...tttt.tttt...
      ....tt...tt....
      .tt.........tt.
      tttt..uuu..tttt
      tttt.uuuuu.tttt
      .tt..uuuuu..tt.
      ....uuuuuuu....
      ...uuuuuuuuu...
      ..uuuuuuuuuuu..
      ..uuuuuuuuuuu..
      ..uuuuuuuuuuu..
      ...uuu...uuu...
    `],
  },
});
