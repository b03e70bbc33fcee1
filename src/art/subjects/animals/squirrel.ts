import { type Pen, subject } from '../kit.js';

function nibbling(pen: Pen): void {
  const { fill, part, cut, eye, oneOf, side } = pen;
  const fur = oneOf(['orange', 'tan']);
  const curl = oneOf([8, 9.5]);
  fill('brick').solid().poly(`M 10 24.5 C 2 24 2 17 4 12 Q 4.5 8 1 ${curl} C -2 4 1 0 5.5 0 C 12 0 11 8 9 13
    Q 7.5 17 10 20`);
  const body = `M 14 10 C 11.5 3 19 1 22 5 L 25 8 Q 24 11 19.5 11.5 C 20 15 21 20 18 24 L 11 24.5
    C 7.5 21 10 14 14 10`;
  if (side < 20) fill(fur).solid().poly(body);
  else part(fur).poly(body);
  // ear and foot
  fill('brick').solid().poly('M 13.6 5 L 13.6 -0.5 Q 17.5 0.5 17.5 4').box(11, 23, 22, 25);
  // paw and nut
  fill('brown').solid().line(2, 'M 16.5 14.5 Q 18.5 16.5 22 15.5').oval(23, 15, 2, 2.4);
  cut('brick').from(30).line(1, 'M 12.5 18.5 Q 16 18 16 22');
  eye(19, 7, 0.9);
}

export const squirrel = subject({
  id: 'squirrel',
  title: 'Squirrel',
  setting: 'land',
  leastSide: 14,
  detailedFrom: 20,
  draw: nibbling,
  detailed: nibbling,
  sprites: {
    key: { k: 'black', m: 'brick', o: 'orange', u: 'brown' },
    blocks: [`
      .uuu..o...  .uuu...o..
      uuuuu.ooo.  uuuuu..oo.
      uu.uu.oKoo  u.uuu.oKoo
      ...uu.oooo  ..uuu.oooo
      ..uu..oo..  .uuu..oo..
      .uuu.ooooo  .uu..ooooo
      .uu..ooo..  .uu.oooo.o
      .uu.oooo..  .uuuoooo..
      .uuooooo..  ..uoooo...
      ..uoooooo.  ...oooooo.
    `, `
      ..mmmm...o.....
      .mmmmmm..oo....
      mmmmmmm..oooo..
      mmm.mmm.oooooo.
      mm..mmm.oooKooo
      ...mmmm.ooooooo
      ..mmmm...oooo..
      ..mmm...oooo.uu
      .mmmm..oooooouu
      .mmm..ooooooouu
      .mmm.ooooooo...
      .mmm.ooooooo...
      .mmmmooooooo...
      ..mmmoooooo....
      ....moooooooo..
    `],
  },
});
