import { subject } from '../kit.js';

export const snail = subject({
  id: 'snail',
  title: 'Snail',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  draw({ fill, cut, eye, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill('tan').solid().box(oneOf([0, 1]), 13, 14, 15).box(12, 6, 14, 14).box(11, 3, 15, 7).box(11, 0, 12, 3)
      .box(14, 0, 15, 3);
    fill(oneOf(['brick', 'purple', 'orange'])).solid().oval(5, 8, 5);
    cut('cream').box(3, 5, 7, 6).box(2, 5, 3, 11).box(3, 10, 8, 11).box(7, 7, 8, 10).box(5, 7, 7, 8);
    eye(13.5, 4.5, 0.5);
  },
  detailed({ fill, pale, cut, eye, chance, oneOf }) {
    const [skin, shell] = oneOf([['sand', 'brick'], ['lime', 'orange'], ['yellow', 'purple']]);
    // Feelers
    fill('brown').solid().box(19, 2, 20.2, 8).box(23, 3, 24.2, 8).oval(19.2, 1.8, 1.2).oval(24, 2.8, 1.2);
    const isDark = chance(0.5);
    const body = isDark ? fill('brown').solid() : pale(skin);
    body.oval(21.5, 11, 4.2).poly('M -1.5 24 Q 2 20 8 19.5 L 17 19 L 18.5 12 L 24.5 12 C 25 20 24 24 18 24');
    (isDark ? pale(shell) : fill(shell).solid()).oval(8.3, 12.5, 8.5);
    cut('brown').line(1.1, 'M 8.5 12.8 C 12 14 13 8.3 8.5 8.1 C 3 8.3 3 16.5 9 17 Q 14 17 15.5 13');
    cut('brick').line(1, 'M 22 13.5 L 24.5 13.5');
    eye(21.8, 10.3, 0.9);
  },
  sprites: {
    key: { k: 'black', m: 'brick', q: 'cream', t: 'tan' },
    blocks: [`
      .mmmm..
      mm..m.t
      m.m.m.t
      m.mmm.t
      mm...tt
      1tttttt
    `, `
      .......t.t
      .......t.t
      .mmmm..ttt
      mmQQmm.ttt
      mQmmQm.tt.
      mQmQQm.tt.
      mQmmmm.tt.
      mmQQm.ttt.
      .tttttttt.
      ttttttttt1
    `, `
      ...........t..t
      ...........t..t
      ...mmmmm...t..t
      .mmmmmmmmm.tttt
      .mmQQQQQmm.tttt
      mmQQmmmQQmmtKtt
      mmQmmmmmQmmtttt
      mmQmmQmmQmm.ttt
      mmQmmQQQQmm.tt.
      mmQQmmmmmm.ttt.
      .mmQQmmmm..ttt.
      ..mmmmmm..tttt.
      ...ttttttttttt.
      1tttttttttttt..
    `],
  },
});
