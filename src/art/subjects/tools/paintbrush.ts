import { BRIGHT, subject } from '../kit.js';

export const paintbrush = subject({
  id: 'paintbrush',
  title: 'Paintbrush',
  setting: 'plain',
  leastSide: 15,
  draw({ fill, cut, erase, tint, vary, oneOf }) {
    const half = vary(5.5, 6.8);
    fill(oneOf(['tan', 'brown'])).solid().both().oval(0, 2, 2.6, 3)
      .poly([0, 2, 1.8, 2, 1.4, 7.5, half, 10, half, 12, 0, 12]);
    erase().oval(0, 1.8, 0.9);
    fill('sand').solid().both().box(0, 13.2, half, 21);
    fill('grey').solid().both().box(half - 1.2, 11, half, 14);
    cut('silver').both().box(0, 12, half - 1.2, 13.2);
    tint(oneOf(BRIGHT)).both().box(0, vary(16, 18), half, 21);
    for (const x of [-half / 2, 0, half / 2]) erase().line(1, [x, vary(17, 19), x, 21]);
  },
  sprites: {
    key: { f: 'sand', g: 'grey', t: 'tan', v: 'silver', w: 'white', x: BRIGHT },
    blocks: [`
      ......ttt......
      .....ttWtt.....
      .....ttttt.....
      ......ttt......
      ......ttt......
      .....ttttt.....
      ...ttttttttt...
      ..ggggggggggg..
      ..gVVVVVVVVVg..
      ..ggggggggggg..
      ..fFFFFFFFFFf..
      ..fFfFFfFFfFf..
      ..xFxxFxFxxFx..
      ..xxxxxxxxxxx..
      ..xxxxxxxxxxx..
    `],
  },
});
