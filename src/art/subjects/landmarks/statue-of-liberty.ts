import { polar, spaced, subject } from '../kit.js';

export const statueOfLiberty = subject({
  id: 'statue-of-liberty',
  title: 'Statue of Liberty',
  setting: 'plain',
  leastSide: 18,
  dealtFrom: 25,
  draw({ fill, cut, vary, oneOf }) {
    const copper = oneOf(['teal', 'green']);
    fill(copper).oval(12, 10.4, 3, 3.6).box(10, 12, 14, 16).poly([7, 15, 16, 15, 17, 23, 7.4, 23])
      .line(2.8, [8, 17, 2.6, 13, 2, 6])
      .box(-0.8, 4, 4.8, 5.6);
    for (const turn of spaced(5, -0.22, 0.22)) fill(copper).line(1.7, [12, 8.6, ...polar(12, 8.6, 6.6, turn)], 0.9);
    fill('gold').poly([0, 4, -0.2, 1, 2.4, vary(-2.6, -1.6), 4.2, 1, 4, 4]);
    fill('pine').poly([16, 15, 20, 14, 20, 20, 16, 21]);
    cut('mint').box(10.6, 9.8, 13.4, 12.4);
  },
  detailed({ fill, part, cut, at, frame }) {
    frame(0, 0, 25, 25);
    // robe, raised arm and torch
    fill('teal').solid().poly('M 8 27 L 8 21 Q 3 17 2 9 L 5 9 Q 6 15 11 18 L 19 19 Q 22 21 22 27');
    fill('pine').solid().box(0, 6, 7, 7.4).box(3, 4, 4, 6).box(2, 7, 5, 10);
    fill('gold').solid().poly('M 2.5 5 Q -0.5 3 4.5 -0.4 Q 7 3 4.5 5');
    cut('pine').line(1.1, [10, 21.5, 15, 25]);
    // crown, face and tablet
    for (const turn of spaced(5, -0.19, 0.19)) {
      fill('pine').solid().poly([...polar(15.5, 11, 4, turn - 0.05), ...polar(15.5, 11, 10, turn), ...polar(15.5,
        11, 4, turn + 0.05)]);
    }
    const head = at(15.5, 13);
    head.pale('mint').both().oval(0, 0.5, 5.5, 6.4);
    head.fill('pine').solid().both().poly('M 0 -6.5 Q 5 -6.5 5.5 -1 Q 3 -3.5 0 -3.5').box(1, -1, 2.6, 0.8)
      .box(0, 2.6, 1.5, 3.6);
    part('pine').solid().poly([20, 19, 25, 17.5, 25, 26, 21, 26]);
  },
});
