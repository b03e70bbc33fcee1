import { subject } from '../kit.js';

export const pawPrint = subject({
  id: 'paw-print',
  title: 'Paw print',
  setting: 'plain',
  leastSide: 10,
  draw({ fill, vary, oneOf }) {
    const ink = oneOf(['brown', 'black', 'purple']);
    fill(ink).both().blob([0, 8, 4, 11, 8, 18, 4, 21, 0, 19, -4, 21, -8, 18, -4, 11]);
    fill('tan').both().oval(3.2, 3.3, 2.1, 3.2).oval(8.3, 8.6, 1.9, vary(2.4, 2.9));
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
      ..tt..tt..
      ..tt..tt..
      ..1t..t1..
      tt......tt
      tt..uu..tt
      2..uuuu..2
      ..uuuuuu..
      .uuuuuuuu.
      .uuuuuuuu.
      ..uu33uu..
    `],
  },
});
