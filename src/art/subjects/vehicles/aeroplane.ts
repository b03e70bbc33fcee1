import { BRIGHT, subject } from '../kit.js';

export const aeroplane = subject({
  id: 'aeroplane',
  title: 'Aeroplane',
  setting: 'air',
  leastSide: 14,
  draw({ at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const trim = oneOf(BRIGHT);
    const tip = oneOf([9, 10]);
    const plane = at(7.5, 0);
    plane.fill(trim).solid().both().poly([0, 3, 7.5, tip - 1.6, 7.5, tip, 0, 8])
      .poly([0, 11, 3.5, 13.6, 3.5, 15, 0, 14]);
    plane.fill('grey').solid().both().box(0, 1, 1.5, 12).box(0, 0, 0.5, 14);
    plane.cut('sky').box(-0.5, 2, 0.5, 4);
  },
  detailedFrom: 20,
  detailed({ fill, part, pale, cut, vary, chance, oneOf }) {
    const trim = oneOf(BRIGHT);
    const sweep = vary(3, 5);
    // fin and far wing
    fill(trim).solid().poly('M 0 3 L 3 3 L 7.5 10 L 1.5 11').poly([11, 9, sweep + 4, 1, sweep + 7, 1, 17, 9]);
    // fuselage
    const skin = chance(0.7) ? pale('white') : part('silver').solid();
    skin.poly('M 1 9 L 7 9 L 9 8 L 18 8 C 22 8 25 12 25 14 Q 24 17 19 17 L 10 17 Q 3 16 1 9');
    cut('navy').panes(7, 11, 17, 13, 2).poly('M 19 10 L 21 10 L 23.4 13 L 19 13');
    // belly and near wing
    fill(trim).solid().poly([10, 15, 17, 15, sweep + 4, 24, sweep, 24]).poly('M 5 15 L 24.6 15 Q 23 17 19 17 L 10 17');
  },
  sprites: {
    key: { s: 'silver', x: BRIGHT, z: 'sky' },
    blocks: [`
      ..s.. ..x.. x....
      .xsx. 1.xx. xx.1.
      xxsxx sssss sssss
      ..s.. 1.xx. ..xx.
      1xxx1 ..x.. .2x..
    `, `
      ...s...
      ...s...
      .xxsxx.
      xxxsxxx
      1..s..1
      ...s...
      ..xxx..
    `, `
      ....ss.... ....xx....
      ....ss.... ....xx....
      ...xssx... ...xxxx...
      .xxxssxxx. ..xxxxxx..
      xxxxssxxxx xxxxxxxxxx
      xx..ss..xx xx..xx..xx
      ....ss.... ....xx....
      ....ss.... ....xx....
      ...xxxx... ...xxxx...
      ..xxxxxx.. ..xxxxxx..
    `, `
      ............... ...xxx.........
      .......xx...... ....xxx........
      xx......xx..... .....xxx.......
      xxx.....xxx.... .....xxxx......
      xxxx....xxxx... xx....xxxx.....
      .ssssssssssss.. .xx...xxxx.....
      .sssssssssssZs. .sssssssssssss.
      ..ssZsZsZsZsZZs ..ssssssssssZss
      ...ssssssssssss .sssssssssssss.
      ....ssssssssss. .xx...xxxx.....
      .......xxxx.... xx....xxxx.....
      ......xxxx..... .....xxxx......
      .....xxxx...... .....xxx.......
      ....xxx........ ....xxx........
      ............... ...xxx.........
    `],
  },
});
