import { arc, subject } from '../kit.js';

export const turtle = subject({
  id: 'turtle',
  title: 'Turtle',
  setting: 'land',
  leastSide: 14,
  detailedFrom: 20,
  draw({ fill, eye, texture, cut, vary, oneOf }) {
    const head = vary(9, 13);
    fill('lime').line(2.6, [15, 15, 18.5, head + 1]).oval(19.8, head, 2.9, 2.2).box(3, 15, 6, 19)
      .box(11.5, 15, 14.5, 19);
    fill('lime').poly([2, 14, -1.5, 17, 3, 16.5]);
    fill(oneOf(['pine', 'brown'])).poly(arc(8.7, 16.6, 7.8, vary(9, 11), -0.25, 0.25));
    texture(oneOf(['spots', 'checks', 'dots']), 'sand').box(1, 5, 16, 15);
    cut('sand').from(26).line(0.6, [2.5, 15.3, 15, 15.3]);
    eye(20.2, head - 0.3, 0.55);
  },
  detailed({ fill, part, cut, eye, chance, oneOf }) {
    const isLookingUp = chance(0.6);
    const y = isLookingUp ? 6 : 10;
    fill('green').solid().poly('M 3 17 L 7.5 17 L 7 23 L 2 23').poly('M 12 17 L 16.5 17 L 18 23 L 12.5 23')
      .poly([2, 15, -1.5, 18.5, 3, 18]);
    fill('lime').line(4.6, `M 16 15.5 Q 20.5 15 20.5 ${y + 2}`).oval(21.3, y, 4.4, 4);
    const shell = oneOf(['pine', 'brown', 'tan']);
    part(shell).poly('M 0 18 C 0 0 17.5 0 17.5 18');
    // Plates
    cut('gold').line(1, 'M 6.3 9.5 L 11.3 9.5 L 11.3 14 L 6.3 14 Z').line(1, 'M 1.5 14 L 16 14')
      .line(1, 'M 8.8 9.5 L 8.8 5.5');
    cut('pine').line(1, `M 22.5 ${y + 1.8} L 25 ${y + 1.8}`);
    eye(21.3, y - 0.8, 0.9);
  },
  sprites: {
    key: { l: 'lime', p: 'pine' },
    blocks: [`
      ..ppp...
      .ppppp.l
      .ppppp1l
      lpppppl.
      .l2..l2.
    `, `
      ..pppp....
      .pppppp.ll
      .pppppp.ll
      lppppppll1
      .ll..ll...
      2ll.2ll...
    `],
  },
});
