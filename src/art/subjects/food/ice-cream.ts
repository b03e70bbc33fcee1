import { subject } from '../kit.js';

export const iceCream = subject({
  id: 'ice-cream',
  title: 'Ice cream',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  themes: ['summer'],
  draw({ cut, at, oneOf }) {
    const ice = at(7.5, 0);
    ice.fill('tan').solid().both().poly([0, 7, 4.6, 7, 0.5, 15.4, 0, 15.4]);
    ice.part(oneOf(['pink', 'lime'])).oval(0, 4.6, 4.6).line(3, [-4.2, 7, 4.2, 7]);
    cut('brown').line(1.1, 'M 5.4 5 Q 5.4 3 7 2.8');
  },
  detailed({ fill, at, chance, oneOf }) {
    const ice = at(12, 12);
    const isDark = chance(0.6);
    (isDark ? ice.fill('tan').solid() : ice.pale('sand', 'brown')).both().poly([0, 2, 7.4, 2, 1, 15, 0, 15]);
    ice.cut('brown').line(1, [-2.6, 5.6, 2.6, 5.6]).line(1, [-1.2, 8.4, 1.2, 8.4]); // wafer
    if (chance(0.6)) fill('brown').solid().line(2.4, [17, 7, 21.5, 1]); // flake
    // three scoops
    ice.pale(oneOf(['cream', 'yellow'])).oval(-0.4, -6.6, 5.6, 5);
    ice.fill(oneOf(['brown', 'teal'])).solid().oval(4.6, -1, 5, 4.6);
    ice.pale(oneOf(['pink', 'lime'])).oval(-4.2, -1, 5.4, 4.8);
    ice.fill('red').solid().oval(oneOf([-2, -0.4]), -12, 2); // cherry
  },
  sprites: {
    key: { h: 'sand', i: 'pink', q: 'cream', r: 'red', t: 'tan', w: 'white' },
    blocks: [`
      ...iii... ...iiii.. ...iiii..
      ..iiWii.. ..iiWiii. ..iiiiii.
      .iiWWWii. ..iWiiii. ..iWiiii.
      .iWWWWWi. .iiiiiiii .iiiiiiii
      .iiiiiii. .iiiiiiii .iiiiiiii
      ..ttttt.. ..tQQQQt. ..tQQQQt.
      ..ttttt.. ..ttQQtt. ..ttQQtt.
      ...ttt... ...tQQt.. ..ttQQt..
      ...ttt... ...tttt.. ...tttt..
      ....t.... ....tt... ....tt...
    `, `
      ......iii...... ......rr.......
      ....iiiQiii.... ....iirrii.....
      ...iiQQQQQii... ...iiiiiiii....
      ...iQQiQQQQi... ..iiWWiiiiii...
      ...iQiQQQQQi... ..iWWiiiiiii...
      ..iiQQQQQQQii.. ..iiiiiiiiii...
      ..iQQQQQQQQQi.. .iiiiiiiiiiii..
      ..iiiiiiiiiii.. .iiiiiiiiiiii..
      ....ttttttt.... ...tHHHHHHt....
      ....ttHtHtt.... ...tttttttt....
      .....ttttt..... ....tHHHHt.....
      .....ttHtt..... ....tttttt.....
      ......ttt...... .....tHHt......
      ......ttt...... .....tttt......
      .......t....... ......tt.......
    `],
  },
});
