import { subject } from '../kit.js';

export const cocktail = subject({
  id: 'cocktail',
  title: 'Cocktail',
  setting: 'table',
  leastSide: 10,
  detailedFrom: 20,
  themes: ['new-year', 'summer'],
  draw({ fill, at, oneOf }) {
    const glass = at(7, 0);
    glass.fill('silver').solid().both().box(0, 10, 0.5, 15).box(0, 14, 3.5, 15);
    glass.pale('white', 'silver').both().poly([0, 3, 7.4, 3, 0, 11]);
    glass.fill(oneOf(['red', 'purple', 'gold'])).solid().both().poly([0, 6, 4.6, 6, 0, 11]);
    fill('green').solid().line(1.6, [8, 6, 9.6, 0.5]).box(9.4, 0, 13, 1);
  },
  detailed({ fill, pale, cut, oneOf }) {
    fill('grey').solid().line(1.8, [11, 16, 11, 23]).poly([5, 25, 11, 22, 17, 25]);
    pale('yellow', 'gold').oval(20, 6.5, 4.6); // lemon
    cut('gold').line(1, [20, 2.5, 20, 6.5, 24, 6.5]);
    pale('white', 'grey').poly([0, 6, 22, 6, 11, 18.5]);
    fill(oneOf(['red', 'orange', 'teal'])).solid().poly([4.5, 10, 17.5, 10, 11, 17.5]);
    fill('blue').solid().line(1.4, [10, 10, 6.5, 1, 2, 0]); // straw
    cut('lime').oval(11.5, 12.6, 1.1);
  },
  sprites: {
    key: { b: 'blue', d: 'gold', g: 'green', r: 'red', s: 'silver', w: 'white', y: 'yellow' },
    blocks: [`
      ......ggg. .......gg.
      ......g... ......gg..
      sssssssss. bbbbbbbbb.
      sWWWWgWWs. .bWWgWWb..
      .rrrrrrr.. ..bbbbb...
      ..rrrrr... ...bbb....
      ...rrr.... ....b.....
      ....s..... ....b.....
      ....s..... ....b.....
      ..sssss... ..bbbbb...
    `, `
      .bbb......ddd.. ..........bbbb.
      ...bb....ddYdd. .........bb....
      ....b....dYYYdd .........b.....
      sssssssssssYYYd sssssssssssssss
      sWWWWbWWWWsddd. ssWWWWWWbWWWWss
      ssWWWbWWWss.... .ssWWWWWbWWWss.
      .rrrrrrrrr..... ..rrrrrrrrrrr..
      ..rrrrrrr...... ...rrrWWrrrr...
      ...rrrrr....... ....rrWWrrr....
      ....rrr........ .....rrrrr.....
      .....s......... ......rrr......
      .....s......... .......s.......
      .....s......... .......s.......
      ....sss........ ......sss......
      ..sssssss...... ....sssssss....
    `],
  },
});
