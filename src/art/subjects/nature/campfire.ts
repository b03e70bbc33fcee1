import { arc, subject } from '../kit.js';

export const campfire = subject({
  id: 'campfire',
  title: 'Campfire',
  setting: 'plain',
  leastSide: 14,
  dealtFrom: 13,
  themes: ['summer'],
  draw({ fill, cut, vary }) {
    const tip = vary(-1.5, 2);
    fill('orange').poly([tip, -1, 3, 4, 3, 7, 5.6, 4.5, ...arc(0, 10, 6.2, 4.4, 0.25, 0.75), -5, 4, -3, 6.5, -2.3, 3]);
    cut('yellow').poly([0, 7, 2.3, 11, 1.3, 13, -1.3, 13, -2.3, 11]);
    fill('brown').both().line(2, [-8.5, 20, 8.5, 16]);
  },
  detailedFrom: 20,
  detailed({ at, frame, vary, chance, oneOf }) {
    frame(0, 0, 25, 25);
    const flames = at(12.5, 0, { flip: chance(0.5), scale: vary(0.92, 0.96) });
    const tongues = 'M -4 19 C -11 16 -9 10 -7.5 6 Q -6.5 9 -4.5 10 C -5 5 -1 4 0 -0.5 C 4 2.5 4.5 6 4 9';
    flames.fill(oneOf(['orange', 'red'])).poly(`${tongues} Q 6.5 8 7.5 4.5 C 10 10 11 16 4 19`);
    flames.cut('yellow').poly('M -1.5 16 C -4 13.5 -1 12.5 0 9 C 1.5 12 4.5 13.5 1.5 16');
    at(12.5, 0).fill('brown').solid().both().line(2.4, [-10, 18.4, 9.5, 23.8]); // crossed logs
  },
  sprites: {
    key: { o: 'orange', r: 'red', u: 'brown', y: 'yellow' },
    blocks: [`
      ....o.....
      ....oo....
      .o.ooo..o.
      .oooooooo.
      .oooYYooo.
      .ooYYYYoo.
      ..ooYYoo..
      uu......uu
      .uuuuuuuu.
      uuu....uuu
    `, `
      .......o....... ......r........
      ......oo....... ......rr.......
      .....ooo...o... ......rrr......
      ..o..oooo..oo.. ..r..rrYrr..r..
      ..oo.ooooo.oo.. ..rr.rYYYr.rr..
      ..ooooooooooo.. .rrrrrYYYrrrrr.
      .oooooYYoooooo. .rYrrYYYYYrrYr.
      .oooooYYYooooo. .rYYYYYrYYYYYr.
      .ooooYYYYYoooo. .rrYYYrrrYYYrr.
      ..oooYYYYYooo.. ..rrYYrrrYYrr..
      ...oooYYYooo... ...rrrrrrrrr...
      uuu.........uuu .uu.........uu.
      .uuuuuu.uuuuuu. .uuuuuu..uuuuu.
      ....uuuuuuu.... ....uuuuuuu....
      .uuuuu...uuuuu. .uuuuu..uuuuuu.
    `],
  },
});
