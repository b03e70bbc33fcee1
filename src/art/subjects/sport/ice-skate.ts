import { subject } from '../kit.js';

export const iceSkate = subject({
  id: 'ice-skate',
  title: 'Ice skate',
  setting: 'plain',
  leastSide: 16,
  themes: ['winter'],
  season: { from: '12-01', to: '02-28' },
  detailedFrom: 23,
  draw({ fill, cut, oneOf }) {
    fill('grey').solid().box(0, 14, 15, 15).box(14, 12, 15, 15).box(3, 11, 4, 14).box(10, 11, 11, 14);
    fill(oneOf(['blue', 'pink', 'purple'])).poly('M 1 0 L 8 0 L 8 4 Q 9 6 12 7 Q 13.6 8 13 11 L 1 11 Q 0 9 1.6 6 Z');
    cut('navy').box(5, 2, 7, 3).box(5, 4, 7, 5);
  },
  detailed({ at, oneOf }) {
    const boot = at(0, 0, { turns: oneOf([0, 0, 0.02, -0.025]) });
    // Blade, boot, heel and sole
    boot.fill('grey').solid().line(1.6, 'M 0.5 24 L 20 24 Q 24.5 24 24 20').line(2, [5, 20, 5, 24])
      .line(2, [17, 19, 17, 24]);
    boot.fill(oneOf(['white', 'pink', 'azure']))
      .poly('M 2 2 L 13 2 Q 12 9 18 11 Q 23.5 12 22.5 18 L 2 18 Q 0.5 14 3 9 Z');
    boot.fill('brown').solid().poly([2, 17, 22.5, 17, 22, 19, 12, 19, 9, 18, 8, 21, 2.5, 21]);
    // Cuff and laces
    boot.part(oneOf(['red', 'navy'])).line(3.4, [2.6, 1.7, 12.4, 1.7]);
    boot.cut('navy').line(1, [8.5, 6, 12, 6]).line(1, [9.5, 9.5, 12.5, 8.5]).line(1, [12, 12.6, 14.6, 10.4]);
  },
  sprites: {
    key: { b: 'blue', e: 'grey', n: 'navy', w: 'white' },
    blocks: [`
      .bbbb.....
      .bbWb.....
      .bbbb.....
      .bbWbb....
      .bbbbbbb1.
      .bbbbbbbb.
      .bbbbbbbb.
      ..e...e..2
      ..e...e..e
      eeeeeeeeee
    `, `
      .bbbbbbb....... .nnnnnnn.......
      .bbbbbbb....... .nnnnnnn.......
      .bbbbWWb....... .bWWWWWb.......
      .bbbbbbb....... .bWWWbbb.......
      .bbbbWWbb...... .bWWWWWb.......
      .bbbbbbbbb..... .bWWWbbbb......
      .bbbbbWWbbbb... bbWWWWWWbbbb...
      bbbbbbbbbbbbb.. bWWWWWWWWWWbb..
      bbbbbbbbbbbbbb. bWWWWWWWWWWWb..
      bbbbbbbbbbbbbb. bbbbbWWWWWWbb..
      bbbbb.bbbbbbb.. .bbbbbbbbbbb...
      .bbb.....ee.... .bbb.....e.....
      ..e......ee..ee ..e......e...ee
      ..e......ee..ee ..e......e..ee.
      eeeeeeeeeeeeee. eeeeeeeeeeeee..
    `],
  },
});
