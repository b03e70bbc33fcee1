import { subject } from '../kit.js';

export const snail = subject({
  id: 'snail',
  title: 'Snail',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  draw({ fill, cut, vary, oneOf }) {
    const head = vary(8, 11);
    fill('tan').poly([-1, 20, 3, 17.3, 19, 17.3, 18, 20]).line(3.2, [17.5, 18, 18, head + 1.5]);
    fill('tan').line(1, [17.3, head, 16, head - 4]).line(1, [18.8, head, 20.8, head - 4]);
    fill(oneOf(['brick', 'purple', 'orange'])).oval(8, 11.3, 6.8);
    cut('cream').curve(1, [8, 11.5, 10.5, 13, 12.3, 9, 8, 6.3, 3.6, 9, 4, 15, 9, 16.8, 13, 16.6]);
  },
  detailed({ fill, part, cut, eye, chance, oneOf }) {
    const [skin, shell] = oneOf([['sand', 'brick'], ['lime', 'orange'], ['yellow', 'purple']]);
    fill('brown').solid().line(1, 'M 19.5 8 L 18.5 2.5').line(1, 'M 23 8 L 24 2.5').oval(18, 2, 1.5)
      .oval(24.5, 2, 1.5);
    fill(skin).oval(21.3, 11, 4.4, 4.2).poly('M -1.5 24 Q 2 20 8 19.5 L 17 19 L 18 12 L 24.5 12 C 25 20 24 24 18 24');
    part(shell).oval(8.5, 12.5, 8.5);
    cut('brown').line(1.1, chance(0.5)
      ? 'M 9 12.5 C 7 10 4.5 14 8 15.5 C 13 17 14.5 9 9 7.8 C 2 7 1.5 16 6 19.5'
      : 'M 8.5 13 C 12 14 13 8.5 8.5 8.3 C 3 8.5 3 16.5 9 17 Q 14 17 16 13');
    cut('brick').line(1, 'M 21.5 13.5 L 24.5 13.5');
    eye(21.8, 10.3, 0.9);
  },
  sprites: {
    key: { m: 'brick', q: 'cream', t: 'tan' },
    blocks: [`
      .mmmm..
      mm..m.t
      m.m.m.t
      m.mmm.t
      mm...tt
      1tttttt
    `, `
      .......t.t
      .mmmmm.t.t
      mmQQQmm.t.
      mQmmmQm1tt
      mQmQmQm.tt
      mQmQQQm.tt
      mmQmmmm.tt
      .mmmmm.ttt
      2ttttttttt
    `],
  },
});
