import { arc, subject } from '../kit.js';

export const seedling = subject({
  id: 'seedling',
  title: 'Seedling',
  setting: 'plain',
  leastSide: 12,
  themes: ['spring'],
  draw({ fill, cut, vary }) {
    fill('green').line(1.6, [0, 18, 0, 8]).leaf(0, 10.5, -10, vary(2.5, 5), 5.6).leaf(0, 8.5, 10, vary(-1, 1), 6);
    fill('brown').poly(arc(0, 20, vary(6, 9), 4, -0.25, 0.25));
    cut('lime').from(18).line(0.7, [3, 5.8, 6.3, 3]).line(0.7, [-3, 8.4, -6, 6.4]);
  },
  detailedFrom: 20,
  detailed({ fill, cut, frame, vary, chance }) {
    frame(0, 0, 25, 25);
    fill('brown').poly(`M ${vary(1, 5)} 25 C 7 18.5 18 18.5 ${vary(20, 24)} 25`); // earth
    fill('green').solid().line(2, 'M 12.5 21 Q 11 15 14 10');
    // Two seed leaves, of which one may be lit
    const tall = `M 13.5 11.5 C ${vary(10, 12)} 3 18 0 25 0 C 25 8 21 13 13.5 11.5`;
    const low = `M 12 16 C 3 17 0 11 0 ${vary(4, 7)} C 7 5 11 9 12 16`;
    const isTallLit = chance(0.5);
    fill('lime').poly(isTallLit ? tall : low);
    fill('green').solid().poly(isTallLit ? low : tall);
    cut('pine').from(28).line(1, [15.5, 9, 20, 4.5]).line(1, [9, 13.5, 4.5, 9.5]);
  },
  sprites: {
    key: { g: 'green', u: 'brown' },
    blocks: [`
      gg.gg
      1ggg2
      ..g..
      ..g..
      .uuu.
    `, `
      .....gg
      gg..ggg
      ggg.gg1
      .gggg..
      ...g...
      ...g...
      2uuuuu2
    `, `
      ........gg  ggg.......  ggg.......
      ......gggg  gggg...ggg  gggg...ggg
      ggg..gggg.  .gggg.gggg  .gggg.gggg
      gggg.ggg..  ..ggg.ggg.  ..ggg.ggg.
      .ggggg....  ....ggg...  ....ggg...
      ..ggg.....  .....g....  .....g....
      ....g.....  .....g....  .....g....
      ....g.....  ....gg....  ....gg....
      ..uuuuu...  ...uuuu...  ...uuuu...
      .uuuuuuu..  .uuuuuuuu.  ..uuuuuu..
    `],
  },
});
