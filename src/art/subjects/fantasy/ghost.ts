import { subject } from '../kit.js';
import { fine } from '../people/portrait-parts.js';

export const ghost = subject({
  id: 'ghost',
  title: 'Ghost',
  setting: 'space',
  leastSide: 13,
  themes: ['halloween'],
  draw({ fill, at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const sheet = fill('white').solid();
    sheet.poly('M 3 6 C 3 -2 12 -2 12 6 L 12.6 15 L 10 12.6 L 7.5 15.2 L 5 12.6 L 2.4 15');
    sheet.line(2, [3, 8, 1, oneOf([5, 9])]).line(2, [12, 8, 14, oneOf([4, 6])]);
    at(7.5, 0).cut('black').both().box(0.5, 3, 2.5, 6).box(0, 8, oneOf([0.5, 1.5]), 10);
  },
  detailed(pen) {
    const { fill, cut, at, frame, chance, oneOf } = pen;
    frame(0, 0, 25, 25);
    // A sheet with raised arms and a wavy hem, or one that trails off in a tail
    const hem = oneOf([
      'Q 19 23.6 11 24 Q 5 24 1.6 20.6 Q 7 21 6.6 16',
      'Q 20 21 20.6 24 L 16.6 21.6 L 13 24 L 9.6 21.6 L 4.6 24 Q 6.6 20 6.6 16',
    ]);
    const right = `Q 22 10 23.6 ${oneOf([7, 9])} Q 25.6 14 20 16`;
    const left = `Q -1 14 1 ${oneOf([8, 10])} Q 4 11.6 6 10.6`;
    const sheet = `M 6 10.6 C 5 -2.4 21 -2.4 20 10.6 ${right} ${hem} ${left}`;
    fill('silver').solid().poly(sheet);
    const isLined = chance(0.7);
    if (isLined) cut('white').poly(sheet);
    fill('silver').solid().line(oneOf([fine(pen), 1.6]), sheet);
    const turned = at(oneOf([13, 13.5]), 0);
    const face = (isLined ? turned.fill('black') : turned.cut('black')).both().oval(2.6, 8, 1.8, 2.4);
    if (chance(0.5)) face.oval(0, 15, 2, 2.5);
    else face.poly('M 0 13 L 4 13 Q 3.4 17.4 0 17.4');
  },
  sprites: {
    key: { k: 'black', s: 'silver' },
    blocks: [`
      ...ssss...  ....ssss..  ....ssss..
      ..ssssss..  ...ssssss.  ...ssssss.
      .ssKssKss.  ..ssKsKss.  ...sKsKss.
      .ssKssKss.  ..ssKsKss.  .s.sKsKss.
      .ssssssss.  s.sssssss.  .ssssssss.
      ssssKKssss  sssssKssss  ..sssKsss.
      ssssKKssss  .ssssKss.s  ...ssssss.
      .ssssssss.  ..ssssss..  ...sssss..
      .ssssssss.  .ssssss...  sssssss...
      .ss.ss.ss.  sssss.....  ..sss.....
    `],
  },
});
