import { spaced, subject } from '../kit.js';

export const ghost = subject({
  id: 'ghost',
  title: 'Ghost',
  setting: 'space',
  leastSide: 13,
  detailedFrom: 20,
  themes: ['halloween'],
  draw({ fill, eye, cut, vary, count, chance }) {
    const drift = vary(-2, 2);
    fill('white').oval(0, 7, 6.6, 7).poly([-6.6, 7, 6.6, 7, 7 + drift, 16.5, drift - 7, 16.5]);
    for (const x of spaced(count(3, 4), -5.4, 5.4))
      fill('white').poly([x + drift - 2, 16, x + drift + 2, 16, x * 1.25 + drift, 20]);
    for (const side of [-1, 1]) fill('white').line(2.4, [side * 6, 10.5, side * 9.5, vary(6, 12)], 1.6);
    cut('black').both().oval(2.6, 6.3, 1.3, vary(1.3, 2));
    if (chance(0.7)) eye(0, 11.5, vary(0.9, 1.2));
  },
  detailed({ pale, at, frame, chance, oneOf }) {
    frame(0, 0, 25, 25);
    const [left, right] = [oneOf([8, 11]), oneOf([6, 9])];
    // A sheet with raised arms, which trails off in a tail or a ragged hem
    const hem = oneOf([
      'Q 20 24 10 24.6 Q 4 25 0.6 21 Q 7 21 7 14',
      'Q 20 21 18 25 L 15 21.6 L 11 25 L 8.6 21.6 L 2 24 Q 7 19 7 14',
    ]);
    const sheet = pale('white', 'silver').poly(`M 6 10 C 6 -3 21 -3 21 10 L 20.6 15 ${hem}`);
    sheet.line(4.6, [7, 14, 2.4, left + 1]).line(4.6, [19, 14, 22.8, right + 2]);
    const face = at(oneOf([13.5, 14]), 0);
    face.fill('black').both().oval(2.8, 7.5, 1.9, 2.5);
    if (chance(0.5)) face.fill('black').oval(0, 14.5, 2, 2.5);
    else face.fill('black').both().poly('M 0 12 L 4 12 Q 3.4 16.4 0 16.4');
  },
  sprites: {
    key: { k: 'black', s: 'silver' },
    blocks: [`
      ...ssss...
      ..ssssss..
      .ssssssss.
      .ssKssKss.
      .ssKssKss.
      1ssssssss1
      .sssKKsss.
      .ssssssss.
      .ssssssss.
      .s..ss..s.
    `],
  },
});
