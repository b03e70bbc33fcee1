import { subject } from '../kit.js';

export const carrot = subject({
  id: 'carrot',
  title: 'Carrot',
  setting: 'plain',
  leastSide: 17,
  style: 'plant',
  themes: ['plants'],
  draw({ fill, pale, cut, chance }) {
    fill('green').solid().line(1.8, [10, 5, 10, 0.6]).line(1.8, [10, 5, 14.4, 5]).line(1.4, [10, 5, 14, 1]);
    (chance(0.7) ? pale('orange', 'brick') : fill('orange').solid())
      .poly('M 0 15 Q 1.4 9 5.6 4.6 C 8.4 2.4 12.6 6.6 10.4 9.4 Q 6 13.6 0 15');
    cut('brick').line(0.8, [5, 7, 6.6, 8.4]);
  },
  sprites: {
    key: { g: 'green', m: 'brick', o: 'orange', w: 'white' },
    blocks: [`
      .........gg..gg .........gg..gg
      .........gg.ggg ........ggg.ggg
      .........ggggg. .........ggggg.
      ......ooo.gg... ......mmmggg...
      .....oooooggggg .....mmOmmggggg
      ....ooooooo.ggg ....mmOOOmm.ggg
      ....oWoooooo... ....mmOOOOmm.g.
      ...oooWooooo... ...mmOmOOOOm...
      ...ooooooooo... ...mOOOOOOmm...
      ..oooooWooo.... ..mmOOOmOmm....
      ..oWooooWo..... ..mOOOOOmm.....
      .oooWooo....... .mmOOmmmm......
      .ooooo......... .mOmmm.........
      oooo........... mmmm...........
      oo............. mm.............
    `],
  },
});
