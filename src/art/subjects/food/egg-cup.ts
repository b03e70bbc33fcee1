import { arc, BRIGHT, subject } from '../kit.js';
import { smile } from './parts.js';

export const eggCup = subject({
  id: 'egg-cup',
  title: 'Boiled egg',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 20,
  themes: ['easter'],
  draw({ fill, pale, cut, oneOf }) {
    pale('white', 'tan').oval(0, 7.6, 5.6, 7.6);
    fill(oneOf(BRIGHT)).poly(arc(0, 10, 6.8, 6.4, 0.25, 0.75)).box(-1.4, 15, 1.4, 19)
      .poly([-5, 20.6, -3, 18.4, 3, 18.4, 5, 20.6]);
    cut('white').both().oval(3.2, 12.4, 0.8).oval(0, 13, 0.8);
    fill('grey').line(1.2, [10.5, 9, 10.5, 20]).oval(10.5, 7, 2, 3);
  },
  detailed({ fill, at, oneOf }) {
    const egg = at(9, 0);
    egg.pale('cream', 'tan').both().poly('M 0 0 C 5 0 8 8 7.4 15 L 0 15');
    smile(at(9, 7, { scale: 0.9 }));
    const china = oneOf(['blue', 'red', 'teal']);
    egg.fill(china).both().poly('M 0 13.5 L 8.6 13.5 Q 8 20 2 21.4 Q 2 23 6 23.6 L 6 25 L 0 25');
    egg.cut('navy').both().oval(0, 17.4, 1.1).oval(4.2, 16.6, 1.1);
    // spoon
    fill('silver').solid().line(1.6, [22.4, 13, oneOf([21, 22.4]), 24.4]);
    fill('silver').oval(22.4, 9.5, 3, 4.4);
  },
  sprites: {
    key: { q: 'cream', s: 'silver', t: 'tan', w: 'white', x: BRIGHT },
    blocks: [`
      ....tt.... ....tt....
      ...tttt... ...tttt...
      ..ttWWtt.. ..ttWWtt..
      ..tWWWWt.. ..tWWWWt..
      ..tWWWWt.. ..tWWWWt..
      .xxxxxxxx. .xxxxxxxx.
      .xxxxxxxx. .xxxxxxxx.
      ..xxxxxx.. ...xxxx...
      ....xx.... ....xx....
      ..xxxxxx.. ..xxxxxx..
    `, `
      ...ttttt.......
      ..ttQQQtt......
      .ttQQQQQtt..ss.
      .tQQQQQQQt.ssss
      .tQQQQQQQt.ssss
      .tQQQQQQQt.ssss
      .tQQQQQQQt..ss.
      xxxxxxxxxxx.ss.
      xxxxxxxxxxx.ss.
      xxWxxWxxWxx.ss.
      .xxxxxxxxx..ss.
      ..xxxxxxx...ss.
      ....xxx.....ss.
      ....xxx.....ss.
      ..xxxxxxx...ss.
    `],
  },
});
