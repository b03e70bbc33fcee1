import { subject } from '../kit.js';

export const sleigh = subject({
  id: 'sleigh',
  title: 'Sleigh',
  setting: 'plain',
  leastSide: 17,
  season: { from: '12-01', to: '02-28' },
  themes: ['winter', 'christmas'],
  style: 'vehicle',
  draw({ fill, pale, cut }) {
    fill('gold').solid().line(1.2, 'M 0 14.4 L 13 14.4 Q 16.4 14 16 10.6').box(3.4, 11, 4.6, 14).box(10, 11, 11.2, 14);
    pale('tan').oval(7.4, 5.6, 3.6, 3.8).poly([7.4, 3, 5.4, 0, 9.4, 0]);
    fill('red').solid()
      .poly('M -0.6 3 Q 3.6 2.6 4 7.4 L 10.6 7.4 L 12 5.4 L 14.4 5.4 Q 14 12 10 12 L 3 12 Q 0.4 11 0.6 6');
    cut('yellow').box(3, 9.2, 11, 10.2);
  },
  detailed({ fill, pale, cut, chance, oneOf }) {
    // a sack of presents
    pale('tan').poly('M 4 13 C 2 7 7 5 9 4 L 7 0 L 15 0 L 13 4 C 18 6 19 10 17.5 15');
    fill('brown').solid().line(1.6, [8.5, 4, 13.5, 4]);
    if (chance(0.5)) fill('brown').solid().box(11, 8, 14, 11); // patch
    const body = 'M -1 7 Q 6 6 7 11 Q 8 14 14 14 Q 18 14 19 11 L 23 10 Q 22 20.5 16 20.5 L 6 20.5 Q 1 20 1.5 11';
    fill('red').solid().poly(body);
    cut('gold').line(oneOf([1.1, 1.6]), 'M 4 12 Q 4.5 17.4 9 17.4 L 16 17.4');
    // runner
    fill('gold').solid().line(1.6, 'M 1 23.4 Q 2 24.4 5 24.4 L 19 24.4 Q 25 24 24.5 18.5');
    fill('gold').solid().line(1.6, [7.5, 20.5, 6, 24]).line(1.6, [15, 20.5, 16.5, 24]);
  },
  sprites: {
    key: { d: 'gold', h: 'sand', r: 'red', t: 'tan', y: 'yellow' },
    blocks: [`
      ....tt.tt......
      .....ttt.......
      rr..ttHtt......
      rrrttHHHtt.....
      .rrtHHHHHt..rr.
      .rrrHHHHHt.rrr.
      .rrrrrrrrrrrrr.
      .rrrrrrrrrrrr..
      .rrYYYYYYYYrr..
      ..rrrrrrrrrr.dd
      ....d....d....d
      ....d....d...dd
      dddddddddddddd.
    `],
  },
});
