import { subject } from '../kit.js';

export const ghost = subject({
  id: 'ghost',
  title: 'Ghost',
  setting: 'space',
  leastSide: 13,
  detailedFrom: 20,
  themes: ['halloween'],
  draw({ fill, at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const sheet = fill('white').solid();
    sheet.poly('M 3 6 C 3 -2 12 -2 12 6 L 12.6 15 L 10 12.6 L 7.5 15.2 L 5 12.6 L 2.4 15');
    sheet.line(2, [3, 8, 1, oneOf([5, 9])]).line(2, [12, 8, 14, oneOf([4, 6])]);
    at(7.5, 0).cut('black').both().box(0.5, 3, 2.5, 6).box(0, 8, oneOf([0.5, 1.5]), 10);
  },
  detailed({ fill, pale, at, frame, chance, oneOf }) {
    frame(0, 0, 25, 25);
    const [left, right] = [oneOf([8, 11]), oneOf([6, 9])];
    // The night behind it
    const hasNight = chance(0.6);
    if (hasNight) fill('navy').solid().oval(oneOf([10.5, 12.5]), 14.5, 10.5);
    // A sheet with raised arms, which trails off in a tail or a ragged hem
    const hem = oneOf([
      'Q 20 24 10 24.6 Q 4 25 0.6 21 Q 7 21 7 14',
      'Q 20 21 18 25 L 15 21.6 L 11 25 L 8.6 21.6 L 2 24 Q 7 19 7 14',
    ]);
    const sheet = hasNight ? pale('white') : fill('white');
    sheet.poly(`M 6 10 C 6 -3 21 -3 21 10 L 20.6 15 ${hem}`);
    sheet.line(4.6, [7, 14, 2.4, left + 1]).line(4.6, [19, 14, 22.8, right + 2]);
    const face = at(oneOf([13.5, 14]), 0);
    face.cut('black').both().oval(2.8, 7.5, 1.9, 2.5);
    if (chance(0.5)) face.cut('black').oval(0, 14.5, 2, 2.5);
    else face.cut('black').both().poly('M 0 12 L 4 12 Q 3.4 16.4 0 16.4');
  },
  sprites: {
    key: { k: 'black', s: 'silver' },
    blocks: [`
      ...ssss...  ...sssss..
      ..ssssss..  ..sssssss.
      .ssKssKss.  ..ssKsKss.
      .ssKssKss.  s.ssKsKss.
      .ssssssss.  ssssssssss
      .sssKKsss.  .ssssKss.s
      .sssKKsss.  ..ssssss..
      ssssssssss  ..ssssss..
      ssssssssss  .ssssss...
      s..s..s..s  sssss.....
    `],
  },
});
