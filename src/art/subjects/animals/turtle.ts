import { arc, subject } from '../kit.js';

export const turtle = subject({
  id: 'turtle',
  title: 'Turtle',
  setting: 'land',
  leastSide: 14,
  draw({ fill, cut, eye, frame, oneOf }) {
    const y = oneOf([5, 7]);
    frame(0, 1, 15, 15);
    fill('lime').solid().box(1, 11, 4, 15).box(7, 11, 10, 15).line(2, [10, 11, 13, 10, 13, y]).oval(13, y, 2);
    fill(oneOf(['pine', 'brown'])).solid().poly(arc(5.3, 12, 5.5, 9, -0.25, 0.25));
    cut('sand').box(4, 5, 6, 7).box(2, 8, 4, 10).box(6, 8, 9, 10);
    eye(13.5, y - 0.5, 0.5);
  },
  detailed({ fill, pale, cut, eye, chance, oneOf }) {
    const y = oneOf([6, 8]);
    const legs = fill('green').solid().poly('M 2.5 17 L 6.5 17 L 7 22.5 L 1.5 22.5');
    legs.poly('M 11 17 L 15 17 L 16.5 22.5 L 11 22.5').line(3, `M 16 16.3 Q 21 16 21 ${y + 3}`); // with the neck
    pale('lime').oval(22, y, 4.6, 4);
    pale(oneOf(['sand', 'gold'])).poly('M 0 17 C -0.5 0 17 0 16.5 17');
    // Plates, and the rim
    fill('brown').solid().oval(8.3, 8.8, 2.1, 1.9).oval(4.7, 13, 1.9, 1.3).oval(11.8, 13, 1.9, 1.3);
    fill('brown').solid().line(2, 'M -0.5 17 L 16.5 17');
    if (chance(0.7)) fill('tan').solid().box(oneOf([-1, 1]), 22, oneOf([18, 21]), 23.3); // path
    cut('pine').line(1, `M 23.5 ${y + 1.5} L 26 ${y + 1.5}`);
    eye(21.5, y - 0.6, 0.9);
  },
  sprites: {
    key: { h: 'sand', k: 'black', l: 'lime', p: 'pine' },
    blocks: [`
      ..ppp...
      .ppppp.l
      .ppppp1l
      lpppppl.
      .l2..l2.
    `, `
      ..pppp....
      .ppHHpp...
      ppppppp.ll
      pHppHpplKl
      ppppppplll
      llllllll..
      .ll..ll...
      .ll..lll..
    `, `
      ............ll.
      ...pppp....llll
      ..pppppp...lKll
      .pppHHppp..llll
      .pppHHppp..lll.
      pppppppppp.ll..
      pHHppppHHp.ll..
      pHHpHHpHHplll..
      ppppppppppll...
      pppppppppppl...
      .lll...lll.....
      .lll...lll.....
      .llll..llll....
    `],
  },
});
