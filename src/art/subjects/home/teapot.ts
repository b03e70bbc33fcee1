import { arc, BRIGHT, subject } from '../kit.js';

export const teapot = subject({
  id: 'teapot',
  title: 'Teapot',
  setting: 'plain',
  leastSide: 13,
  detailedFrom: 20,
  draw({ fill, cut, oneOf }) {
    const china = oneOf(BRIGHT);
    fill(china).solid().line(1, 'M 4 5.5 C -0.6 4 -0.6 11 4 10.5').line(2, 'M 11 10 Q 13 9 13.2 6 L 14 4.6', 1.4);
    fill(china).oval(7.5, 8.5, 4.6, 4.5);
    cut('cream').box(5, 5, 10, 6);
    fill(china).solid().poly(arc(7.5, 5, 3.2, 2.2, -0.25, 0.25)).box(6.5, 1.4, 8.5, 3).box(4.5, 12, 10.5, 13.2);
  },
  detailed({ fill, at, oneOf, vary }) {
    const [china, trim] = oneOf([['white', 'blue'], ['azure', 'navy'], ['pink', 'purple'], ['yellow', 'red']]);
    const top = vary(6.5, 7.5);
    // handle and spout
    fill(trim).solid().line(1.8, 'M -6 10.5 C -14 6.5 -13.5 17 -6 18');
    fill(trim).solid().poly('M 6 13 C 10.5 13 8.5 7 11.4 6.5 L 14 6.5 C 11.4 10 13.5 18 6 19.5');
    // belly, foot and lid
    fill(china).both().poly(`M 0 ${top} L 5 ${top} C 9.4 10 9.6 19 4 21.5 L 0 21.5`);
    fill(trim).solid().both().poly([0, 20.6, 4, 20.6, 5.5, 22.6, 0, 22.6]);
    fill(trim).solid().both().poly(arc(0, top + 0.6, 5.2, 2.8, -0.25, 0.25)).oval(0, top - 3.4, 1.5);
    const belly = at(0, 14);
    if (oneOf([true, false])) belly.cut(trim).both().poly('M 0 -1 L 1 -3 L 3 -3 Q 5.4 -0.6 0 4');
    else {
      belly.cut('black').both().box(1.5, -3, 3, -0.6);
      belly.cut(trim).both().line(1.1, 'M 0 3.4 Q 2 3.4 3 1.8');
    }
  },
  sprites: {
    key: { r: 'red', w: 'white', x: BRIGHT },
    blocks: [`
      ....x..... ....xx.... ....x.....
      ...xxx.... ...xxxx... ..xxxx....
      ..xxxxx..x x..WWWW... ..xxxxx.xx
      xxxWWWx.xx xx.xxxxxxx xxxWWWx.xx
      x.xxxxx.x. .xxxxxxx.x x.xxxxx.x.
      x.xxxxxxx. .xxWxxxx.x x.xxxxxxx.
      xxxxxxxx.. .xxWxxxxxx xxxxxxxx..
      ..xxxxx... ..xxxxxx.. ..xxxxx...
      ...xxx.... ...xxxx... ...xxx....
    `, `
      ............... ...............
      ......xx....... ......xx.......
      .....xxxx...... ......xx.......
      ....xxxxxx..... ....xxxxxx.....
      ....xWWWWx...xx ...xxxxxxxx..xx
      .xxxxxxxxxx..xx xxxxWWWWWWx..xx
      xx.xxxxxxxx.xx. x.xWWWWWWWxx.x.
      x..xWxxxxxx.xx. x.xWWrWrWWWxxx.
      x..xWxxxxxxxxx. x.xWWrrrWWWxxx.
      xx.xWWxxxxxxx.. x.xWWWrWWWWxx..
      .xxxxxxxxxxx... xxxWWWWWWWxx...
      ....xxxxxx..... ..xxWWWWWWx....
      ...xxxxxxxx.... ...xxxxxxxx....
      ............... ....xxxxxx.....
      ............... ...............
    `],
  },
});
