import { spaced, subject } from '../kit.js';

export const clover = subject({
  id: 'clover',
  title: 'Clover',
  setting: 'plain',
  leastSide: 14,
  style: 'ornament',
  draw({ fill, erase, tint, vary }) {
    fill('green').both().oval(2, 3.3, 2.9).poly([0, 10, 4.6, 4.6, 0, 4]).oval(7.3, 8.6, 2.9).oval(7.3, 12.8, 2.9);
    fill('green').both().poly([0, 10.6, 6, 6.6, 6, 15]);
    erase().both().line(0.9, [2, 8.6, 6, 4.6]);
    fill('pine').curve(1.6, [0, 11, 0, 17, vary(1, 4), 21]);
    tint('lime').both().line(1, [0, 4, 0, 10]).line(1, [0, 10.6, 6, 10.6]);
  },
  detailedFrom: 20,
  detailed({ fill, at, vary }) {
    fill('pine').solid().line(1.6, `M 0 0 Q 0 10 ${vary(3, 5)} 14`); // stalk
    // Four heart-shaped leaves, light and dark by turns
    const plump = vary(4.2, 4.7);
    for (const [place, turns] of spaced(4, 0.125, 0.875).entries()) {
      at(0, 0, { turns }).fill(place % 2 ? 'green' : 'lime').both()
        .poly(`M 0 0 L ${plump} -7 C ${plump + 3} -12.5 2 -15 0 -11`);
    }
  },
  sprites: {
    key: { g: 'green', p: 'pine' },
    blocks: [`
      ....ggg.ggg....
      ....ggggggg....
      ....ggggggg....
      .....ggggg.....
      .ggg..ggg..ggg.
      ggggg..g..ggggg
      gggggg.g.gggggg
      .ggggggggggggg.
      gggggg.p.gggggg
      ggggg..p..ggggg
      .ggg...p...ggg.
      .......p.......
      .......pp......
      ........pp.....
      .........pp....
    `],
  },
});
