import { star, subject } from '../kit.js';

export const moon = subject({
  id: 'moon',
  title: 'Moon and star',
  setting: 'space',
  leastSide: 10,
  style: 'ornament',
  draw({ fill, frame }) {
    frame(0, 0, 15, 15);
    fill('gold').solid().poly('M 9 0 C -3 0 -3 15 8 15 Q 12.5 15 14.5 11 C 5 14 1.5 4.5 9 0');
    fill('yellow').solid().poly(star(11, 5.4, 4.2, 1.9, 5));
  },
  detailedFrom: 20,
  detailed({ fill, pale, tint, vary, chance }) {
    const isAsleep = chance(0.5);
    // a crescent with a nose and lips
    pale('yellow').poly(`M 14 0 C -4 0 -5 25 13 25 Q 20 25 23.5 18.5 Q 16 22 12 18 L 11.5 15 L 14.5 13.5 L 11 9.5
      Q 10 4 14 0`);
    if (isAsleep) fill('black').line(1.1, 'M 4 9.5 Q 6 12.5 8 9.5');
    else fill('black').oval(6.5, 9.5, 1.2, 1.8);
    fill('black').line(1.1, 'M 6 16 Q 8 19 12 18');
    tint('orange').oval(4, 14, 1.5);
    fill('gold').solid().poly(star(19.5, vary(6.5, 8), 6, 2.7, 5));
  },
  sprites: {
    key: { w: 'white', y: 'yellow' },
    blocks: [`
      .yyy.  ..yy.
      yy..1  .yy..
      yy...  .yy..
      yy..y  .yy..
      .yyy.  ..yy.
    `, `
      ..yyy..
      .yy..w.
      yy..www
      yy...w.
      yyy...1
      .yyyyy.
      ..yyy..
    `],
  },
});
