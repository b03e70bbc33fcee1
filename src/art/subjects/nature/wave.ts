import { subject } from '../kit.js';

export const wave = subject({
  id: 'wave',
  title: 'Great wave',
  setting: 'plain',
  leastSide: 15,
  themes: ['summer'],
  draw({ fill, cut, tint, vary }) {
    const lip = vary(16.5, 18.5);
    fill('blue').solid().poly([0, 20, 0, 13, 2, 7, 6, 2.4, 11, 0.6, 15.5, 1.6, lip, 4.6, lip, 8, 15, 6, 12, 6, 9.6, 9,
      10, 13, 13.5, 15.6, 18, 15, 21, 13, 21, 20]);
    tint('white').line(3, [8, 1.5, 14, 1.5, lip, 6]);
    cut('white').curve(0.8, [11, 3.4, 6, 6, 5.6, 13, 10, 17.3]);
  },
  detailedFrom: 20,
  detailed({ fill, pale, cut, frame, vary, chance }) {
    frame(0, 0, 25, 25);
    const back = 'M 0 25 L 0 16 C 1 10 3 7 6 5';
    fill('blue').solid().poly(`${back} L 17 8 C 9 7 8 19 17 20 Q 22 20 25 16 L 25 25`);
    // The foam on the crest
    const claws = 'Q 22 8.5 20.5 12.5 Q 19 8.5 16.5 10.5 Q 16 7 12.5 8 Q 12 5 8 6.5 Q 8 4.5 5 5.5';
    pale('white', 'azure').poly(`M 5 5.5 C 11 ${vary(-2.6, -1.8)} 25 -1 24.5 11 ${claws}`);
    // streaks
    cut('aqua').line(1, 'M 6.5 10 C 4 16 8 22 15 22.5');
    if (chance(0.5)) cut('aqua').line(1, 'M 2.5 16 Q 2.5 20.5 6 23');
  },
  sprites: {
    key: { b: 'blue', w: 'white' },
    blocks: [`
      ......bbbbb....
      ....bbbWWWbbb..
      ...bbWWWWWWWbb.
      ..bbbWWbWWWWWbb
      .bbbbbbbbWbbWWb
      .bbWbbb.bbbbbWb
      bbbWbb...b..bbb
      bbWbbb.......b.
      bbWbbb.........
      bbWbbb.........
      bbWbbbb.......b
      bbWWbbbb....bbb
      bbbWWbbbbbbbbbb
      bbbbWWWbbbbbbbb
      bbbbbbbbbbbbbbb
    `],
  },
});
