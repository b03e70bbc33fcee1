import { subject } from '../kit.js';

export const squirrel = subject({
  id: 'squirrel',
  title: 'Squirrel',
  setting: 'land',
  leastSide: 14,
  draw({ fill, eye, cut, vary, oneOf }) {
    const fur = oneOf(['orange', 'brick', 'grey']);
    const curl = vary(1, 3);
    fill('brown').curve(3, [8, 18, 2.5, 16, 6, 8, 5, curl, 1, curl + 1, 0.8, curl + 4], 4.2);
    fill(fur).oval(11.8, 15.5, 4, 4.4).oval(13.2, 11.5, 2.6, 3.5).oval(14.8, 6.8, 3.6, 2.6)
      .poly([12, 6, 12.4, 1.3, 15, 5]);
    fill(fur).line(1.4, [14, 12, 18, 11.5]).box(9, 18.6, 18, 20);
    fill('gold').oval(18.6, 11.5, 1.4, 1.6);
    cut('sand').from(22).curve(0.6, [11, 14.5, 13.5, 14.5, 13.8, 18]);
    eye(15.3, 6.4);
  },
  detailedFrom: 20,
  detailed({ fill, part, pale, cut, at, vary, oneOf }) {
    const fur = oneOf(['orange', 'brown', 'grey']);
    const curl = vary(0, 2);
    fill(oneOf(['brick', 'brown', 'tan']))
      .poly(`M 10 24 C 2 23 2 16 3.5 11 C 4 8 2 8 0 ${8 + curl} C -1 2 4 -1 8 1 C 13 4 9 11 11 16`);
    part(fur).poly('M 15 9 C 10 11 7 18 9 23 C 10 25 12 25 14 25 L 18 25 C 21 20 20 14 19 10');
    fill(fur).box(13, 23, 22, 25);
    const head = at(18, 7.5, { turns: oneOf([0, 0, 0.03]) });
    head.fill(fur).poly('M -4 2 C -5 -2 -3 -3 -3.5 -7.5 C -1 -7 -0.5 -5 0 -3.6 C 3 -3 5 -1 6.4 1.4 C 5 4 -1 6 -4 2');
    head.eye(1.4, -0.2, 0.9);
    cut('brick').line(0.8, 'M 12.5 17.5 C 16 17 17.5 20 16 22.5');
    fill('black').solid().line(1.8, 'M 16 13.5 L 19 15.5 L 21 15');
    pale('gold').oval(22.6, 14.6, 2.2, 2.6);
  },
  sprites: {
    key: { k: 'black', o: 'orange', u: 'brown' },
    blocks: [`
      .uuu...o..
      uuuuu..oo.
      uu.uu.oKoo
      1..uu.oooo
      ..uuu.oo..
      .uuu.oooo2
      .uuu.ooo..
      .uu.oooo..
      .uuooooo..
      ..uoooooo3
    `],
  },
});
