import { subject } from '../kit.js';

export const christmasTree = subject({
  id: 'christmas-tree',
  title: 'Christmas tree',
  setting: 'land',
  leastSide: 10,
  detailedFrom: 20,
  style: 'plant',
  season: { from: '12-01', to: '12-26' },
  themes: ['christmas'],
  draw({ cut, at }) {
    const tree = at(7.5, 0);
    tree.fill('brown').solid().both().box(0, 12, 1.5, 15);
    tree.fill('green').solid().both().poly([0, 0.6, 4.6, 5.6, 1.4, 5.6, 6.4, 9.4, 2.6, 9.4, 7.5, 13, 0, 13]);
    tree.fill('gold').solid().from(13).both().box(0, -0.6, 0.5, 2).box(0, 0.4, 1.5, 1.4);
    cut('red').from(12).oval(7.5, 5, 0.5).oval(6, 8, 0.5).oval(9.5, 8.4, 0.5).oval(4.6, 11.4, 0.5)
      .oval(8.5, 11.4, 0.5);
  },
  detailed({ cut, at, chance, oneOf }) {
    const tree = at(12, 0);
    tree.fill('brown').solid().both().box(0, 22, 2, 26);
    // three tiers of boughs
    const isSnowy = chance(0.75);
    const boughs = (isLight: boolean) => (isLight ? tree.pale('lime', 'pine') : tree.fill('green').solid()).both();
    boughs(isSnowy).poly('M 0 15 L 6 15 L 11.5 20.6 Q 9 23.6 0 23.6');
    boughs(isSnowy && chance(0.6)).poly('M 0 9.6 L 3.6 9.6 L 9 15 Q 7 17.6 0 17.6');
    boughs(isSnowy && chance(0.4)).poly('M 0 2.6 L 6.4 9.6 Q 4 11.6 0 11.6');
    tree.fill('gold').solid().both().poly([0, -2, 1.2, 0.4, 3.8, 0.4, 1.8, 2.2, 2.8, 4.6, 0, 3.6]); // star
    cut('red').oval(9.6, 14.4, 1).oval(14.4, 13.6, 1).oval(7, 19.8, 1).oval(oneOf([12, 13]), 20.2, 1);
    // a present
    at(21.4, 22.6).fill('red').solid().from(25).box(-3.5, -3, 3.5, 3.4).poly([0, -3, -2, -5.6, 2.5, -5.6]);
    cut('yellow').from(25).box(20.9, 20.6, 21.9, 25).box(19, 22.2, 23.8, 23.2);
  },
  sprites: {
    key: { d: 'gold', g: 'green', l: 'lime', p: 'pine', r: 'red', u: 'brown' },
    blocks: [`
      ....d.....
      ...ggg....
      ..ggggg...
      ...gRg....
      ..ggggg...
      .gggggRg..
      ..gRggg...
      .ggggggg..
      ggggggggg.
      ...uuu....
    `, `
      .......d....... .......d.......
      ......ddd...... ......ddd......
      .......g....... .......p.......
      ......ggg...... ......ppp......
      .....ggggg..... .....ppLpp.....
      ....gggRggg.... ....ppLLLpp....
      .....ggggg..... ...ppppLLppp...
      ....ggggggg.... ....ppLLLLp....
      ...gRggggRgg... ...ppLLrLLpp...
      ..ggggggggggg.. ..ppLLLLLLLpp..
      ....gggRggg.... .ppppppLLpppp..
      ..ggggggggggg.. ..ppLLLLLLLpp..
      .ggRgggggggRgg. .ppLrLLLLrLLpp.
      ggggggggggggggg ppppppppppppppp
      ......uuu...... ......uuu......
    `],
  },
});
