import { subject } from '../kit.js';

export const mushroom = subject({
  id: 'mushroom',
  title: 'Mushroom',
  setting: 'land',
  leastSide: 13,
  themes: ['autumn'],
  draw({ fill, pale, cut, frame, oneOf }) {
    frame(-7.5, 0, 7.5, 15);
    pale('cream', 'tan').poly([-2.5, 7, 2.5, 7, 3.5, 15, -3.5, 15]);
    fill(oneOf(['red', 'red', 'brown'])).solid().both().poly(`M 0 0 C 5 0 7.8 4 7.5 8 L 0 ${oneOf([8, 9])}`);
    cut('white').box(-5.5, 4, -3.5, 6).box(-1.5, 2, 0.5, 4).box(2.5, 4, 4.5, 6);
  },
  detailedFrom: 20,
  detailed({ fill, pale, at, frame, vary, chance, oneOf }) {
    frame(0, 0, 25, 25);
    const cap = oneOf(['red', 'red', 'brown']);
    const hasYoung = chance(0.5);
    const slim = 'M 8 11 L 14 11 Q 12 19 13 24 Q 8 26 3.5 24 Q 7.5 19 8 11';
    pale('cream', 'tan').poly(hasYoung ? slim : 'M 8 11 L 17 11 C 21 25 18 25 12.5 25 C 7 25 4 25 8 11');
    if (hasYoung) {
      pale('cream', 'tan').box(18, 19, 22, 25);
      fill(cap).solid().poly('M 15.5 20.5 C 15.5 14 25 14 25 20.5');
    } else at(12.5, 0).fill('black').both().box(1.5, 16, 2.5, 18).box(0, 21, 2.5, 22).box(1.5, 20, 2.5, 21); // face
    // The cap and its spots
    const top = at(vary(12, 12.5), vary(12, 12.6), { turns: vary(-0.03, 0.01) });
    const isLight = chance(0.4);
    (isLight ? top.pale('sand', 'brown') : top.fill(cap).solid()).both()
      .poly('M 0 -12 C 7 -12 12 -6 12 -1.5 Q 11 1.4 0 1.2');
    if (isLight) top.fill('brown').solid().oval(0, 0, 11.5, 2).oval(-6, -5.5, 1.6).oval(0, -7.5, 1.6)
      .oval(6, -5.5, 1.6);
    else top.cut('white').oval(-7, -3.5, 2).oval(-2, -8, 2).oval(0.5, -2.5, 1.6).oval(6, -5, vary(2, 2.6));
  },
  sprites: {
    key: { h: 'sand', r: 'red', w: 'white' },
    blocks: [`
      .rrr. .rrr. .rrr.
      rrrrr rWrWr rrWrr
      rrrrr rrrrr rrrrr
      ..h.. .hhh. ..h..
      .1h2. 1hhh2 1hh2.
    `, `
      ..rrr..
      .rWrrr.
      rrrrrWr
      rrrWrrr
      ..hhh..
      ..hhh..
      .1hhh2.
    `, `
      ...rrrr...  ...rrrr...  ...rrrr...  ...rrrr...
      .rrrrrrrr.  .rrrWWrrr.  ..rrWrrr..  .rrrWWrrr.
      .rWWrrrrr.  .rrrWWrrr.  .rrrrrWrr.  .rWWWWWWr.
      rrWWrrWWrr  rWrrrrrrWr  rrWrrrrrrr  rrWrWWrWrr
      rrrrrrWWrr  rrrrrrrrrr  rrrrrWrrrr  rWWWWWWWWr
      rrrrrrrrrr  .rrrrrrrr.  .rrrrrrrr.  .rrrrrrrr.
      ...hWWh...  ...hWWh...  ....hh....  ...hWWh...
      ...hWWh...  ...hWWh...  ....hh....  ...hWWh...
      ...hWWh...  ..hhWWhh..  ...hhh....  ...hWWh...
      ...hhhh...  ..hhhhhh..  ...hhh....  ....hh....
    `, `
      .....rrrrr..... .....rrrrr.....
      ...rrrrrrrrr... ...rrrWWWrrr...
      ..rrrrrWWrrrr.. ..rrWWWWWWWrr..
      .rrWWrrWWrrrrr. .rrWWWWrrWWWrr.
      .rrWWrrrrrWWrr. .rWWrrWrrWWWWr.
      rrrrrrrrrrWWrrr rrWWrrWWWWrrWrr
      rrrrrrWWrrrrrrr rWWWWWWWWWrrWWr
      .rrrrrrrrrrrrr. rrrWWWWWWWWWrrr
      ....hWWWWWh.... .rrrrrrrrrrrrr.
      ....hWWWWWh.... .....hWWWh.....
      ....hWWWWWh.... .....hWWWh.....
      ...hhWWWWWhh... ....hhWWWh.....
      ...hWWWWWWWh... ....hWWWhh.....
      ...hhWWWWWhh... ....hWWWhh.....
      ....hhhhhhh.... ....hhhhh......
    `],
  },
});
