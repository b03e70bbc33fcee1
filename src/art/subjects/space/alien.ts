import { subject } from '../kit.js';

export const alien = subject({
  id: 'alien',
  title: 'Alien',
  setting: 'space',
  leastSide: 14,
  style: 'creature',
  draw({ at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const head = at(7.5, 0);
    head.fill(oneOf(['lime', 'green', 'teal'])).solid().both().poly('M 0 0 C 10 0 9 9 2 15 L 0 15');
    head.cut('black').both().poly('M 5.5 5 Q 1.5 5 1.5 9 Q 5.5 9 5.5 5').box(0, 11, 1.5, 12);
  },
  detailed({ fill, at, vary, oneOf }) {
    const skin = oneOf(['lime', 'green']);
    const hand = vary(17, 19);
    const cheek = vary(11, 13.5);
    // shoulders and a waving hand
    fill(oneOf(['purple', 'blue', 'red'])).solid().poly(`M 3 26 Q 4 21 10 21 Q 15 21 17 23 Q 21 23 21 ${hand}
      L 24 ${hand} Q 25 26 17 26`);
    const fingers = at(22.5, hand).fill(skin).solid().oval(0, -0.5, 2.5, 1.6);
    for (const x of [-2, 0, 2]) fingers.line(1, [x, -1, x, -4]);
    // feelers, and a head that is shaded round its edge
    const head = at(9.5, 0);
    head.fill(skin).solid().both().line(1.1, [3.5, 5, 4.5, 2]).oval(vary(4.5, 6), 1, 2);
    head.pale(skin).both().poly(`M 0 4 C ${cheek} 4 12 18 4 22.4 L 0 22.4`);
    head.fill('green').solid().both().poly(`M 0 4 Q 6 4 8 ${vary(7.6, 8.6)} Q 3 6 0 ${vary(7.5, 10)}`);
    head.fill('green').solid().both().line(1.6, 'M 7 7 C 10.5 12 8 18 4 21.6');
    // eyes and mouth
    head.fill('black').both().poly(`M 6.6 10 Q 1.5 10 1.5 15.4 Q ${vary(6.5, 7.5)} 15.4 6.6 10`);
    head.fill('black').both().line(1.1, [0, 18.5, 1, 18.5, 2, 17.5]);
  },
  sprites: {
    key: { g: ['lime', 'green', 'teal'], k: 'black' },
    blocks: [`
      ..gggggg..
      .gggggggg.
      gggggggggg
      gKKggggKKg
      gKKKggKKKg
      ggKKggKKgg
      .gggggggg.
      .1gggggg1.
      ...gggg...
      ....gg....
    `],
  },
});
