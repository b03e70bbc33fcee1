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
    head.fill(oneOf(['lime', 'green', 'teal'])).both().poly('M 0 0 C 10 0 9 9 2 15 L 0 15');
    head.cut('black').both().poly('M 5.5 5 Q 1.5 5 1.5 9 Q 5.5 9 5.5 5').box(0, 11, 1.5, 12);
  },
  detailedFrom: 20,
  detailed({ fill, at, frame, vary, oneOf }) {
    frame(0, 0, 25, 25);
    const skin = oneOf(['lime', 'green']);
    const suit = oneOf(['purple', 'blue', 'red']);
    // shoulders and a waving hand
    fill(suit).solid().poly('M 3 27 Q 4 20 10 20 Q 15 20 17 22 Q 21 22 21 18 L 23.4 18 Q 24 25 17 25 L 17 27');
    fill(skin).solid().oval(22.5, 16.5, 2, 1.6).line(1, [20.5, 16, 20.5, 13.5]).line(1, [22.5, 16, 22.5, 12.5])
      .line(1, [24.5, 16, 24.5, 13.5]);
    const head = at(9.5, vary(0, 0.6));
    head.fill(skin).solid().both().line(1.1, [3, 5, 5, 2]).oval(6, 1.5, 1.5);
    head.pale(skin).both().poly('M 0 4 C 13 4 11 16 2.5 21.4 L 0 21.4');
    head.fill('black').both().poly('M 7 9 Q 1.5 9 1.5 14.5 Q 7 14.5 7 9');
    head.cut('white').both().box(4, 11, 5, 12);
    head.fill('black').both().line(1, [0, 17.5, 1, 17.5, 2, 16.5]);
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
