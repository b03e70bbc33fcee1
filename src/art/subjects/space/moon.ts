import { arc, star, subject } from '../kit.js';

export const moon = subject({
  id: 'moon',
  title: 'Moon and star',
  setting: 'space',
  leastSide: 10,
  style: 'ornament',
  draw({ fill, erase, eye, texture, vary }) {
    const bite = vary(4.5, 6);
    fill('gold').poly(arc(0, 0, 10, 10, 0.33, 1.08));
    erase().oval(bite, -1.8, 7.8);
    texture('spots', 'sand').from(24).box(-10, -10, 10, 10);
    fill('yellow').poly(star(vary(4.5, 6), vary(-3.5, -1.5), 4.4, 1.9, 5));
    eye(-5.5, -1);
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
