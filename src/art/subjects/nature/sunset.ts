import { arc, polar, subject } from '../kit.js';

export const sunset = subject({
  id: 'sunset',
  title: 'Sunset at sea',
  setting: 'land',
  leastSide: 15,
  draw({ fill, frame, oneOf }) {
    frame(-7.5, 0, 7.5, 15);
    fill('orange').both().poly(arc(0, 9, 4.5, 4.5, -0.25, 0.25));
    fill('gold').solid().both().box(0, 0, 0.5, 3).line(1, [4, 4, 6, 2]);
    fill('blue').solid().box(-7.5, 9, 7.5, 10).box(-5.5, 11, oneOf([3.5, 5.5]), 12).box(-2.5, 13, 2.5, 14);
  },
  detailedFrom: 20,
  detailed({ fill, at, frame, vary, oneOf }) {
    frame(0, 0, 25, 25);
    const sun = at(oneOf([11.5, 12.5, 13.5]), 15);
    const reach = vary(12, 13.5);
    for (const turn of [0, 0.095, 0.19]) {
      sun.fill('orange').solid().both().line(1.8, [...polar(0, 0, 7, turn), ...polar(0, 0, reach, turn)]);
    }
    sun.pale('yellow', 'orange').poly(arc(0, 1, 7.8, 8.4, -0.25, 0.25));
    // The sea, with the sun's glitter on it
    fill('blue').solid().poly(`M 0 15 L 25 15 C 25 21 ${vary(17, 21)} 25 12.5 25 C 6 25 0 21 0 15`);
    sun.cut('yellow').box(-7.5, 2, 5.5, 3).box(-3.5, 4, 6.5, 5).box(-3.5, 6, 1.5, 7);
  },
  sprites: {
    key: { b: 'blue', o: 'orange', y: 'yellow' },
    blocks: [`
      .......o.......
      ..o....o....o..
      ..oo...o...oo..
      ...oo.ooo.oo...
      ....ooooooo....
      oo.oooYYYooo.oo
      .ooooYYYYYoooo.
      ...oYYYYYYYo...
      ...oYYYYYYYo...
      bbbbbbbbbbbbbbb
      bbbYYYYYYYYYbbb
      bbbbbbbbbbbbbbb
      bbbbbYYYYYbbbbb
      .bbbbbbbbbbbbb.
    `],
  },
});
