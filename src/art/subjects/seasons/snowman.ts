import { BRIGHT, subject } from '../kit.js';

export const snowman = subject({
  id: 'snowman',
  title: 'Snowman',
  setting: 'land',
  leastSide: 16,
  style: 'creature',
  season: { from: '12-01', to: '02-28' },
  themes: ['winter'],
  draw({ at, oneOf }) {
    const man = at(9, 0);
    man.fill('grey').solid().oval(-0.6, 15.6, 6.6, 4.6);
    man.pale('white', 'grey').oval(0, 15.2, 6.2, 4.8).oval(0, 7.6, 5, 4.6);
    man.fill('black').both().box(0, -0.6, 3, 3.4).box(0, 2.6, 5.6, 4).box(1, 5.4, 2.2, 6.6);
    man.fill('orange').solid().box(-0.5, 7.6, 1.6, 8.6);
    man.fill(oneOf(BRIGHT)).solid().box(-4, 10.4, 4, 12).box(-4, 12, -2, 15);
    man.fill('black').box(0, 14.6, 1.2, 15.8);
    man.fill('brown').solid().line(1.4, [5.6, 14, 9, 11.4, 9, oneOf([8, 9.4])]).line(1.4, [-6, 14, -9, 11.4]);
  },
  detailed({ fill, pale, at, chance, oneOf }) {
    const wool = oneOf(['red', 'green', 'blue']);
    if (chance(0.5)) fill('azure').solid().poly('M -1 26 Q 2 23 11 23 Q 21 23 24 26'); // drift
    fill('grey').solid().oval(11, 20.4, 8.4, 5.6); // shade
    pale('white', 'grey').oval(oneOf([11.5, 12]), 20, 7.4, 5.4);
    const head = at(11, 0);
    head.pale('white', 'grey').oval(0, 9.8, 7.8, 7.2);
    head.fill('black').box(-4.6, -0.5, 4.6, 4).box(-8.4, 3, 8.4, 4.8); // top hat
    head.fill('black').both().box(1.6, 6.2, 3.6, 8.2).line(1, [0, 13, 1.8, 13, 2.8, 12]);
    head.fill('orange').solid().poly([-1, 9.2, 2.8, 10.2, -1, 11.2]); // carrot
    fill(wool).solid().line(2, 'M 5.6 15.6 Q 11 17.4 16.4 15.6').line(2.6, 'M 7 16.5 L 7 20'); // scarf
    fill('black').box(11.5, 19.6, 13.5, 21.6);
    // a broom and a twig
    fill('brown').solid().line(1.6, [23, 12, 23, 25]).line(1.6, [18.5, 19, 22.5, 17.5]);
    fill('gold').solid().poly([20.5, 6.5, 25.5, 6.5, 24.5, 13, 21.5, 13]);
    fill('brown').solid().line(1.6, [3.6, 18.5, 0, 15.5, 0, 13.5]);
  },
  sprites: {
    key: { d: 'gold', e: 'grey', k: 'black', o: 'orange', r: 'red', u: 'brown', w: 'white', s: 'silver' },
    blocks: [`
      ...kkkk...  ...kkkk...
      .kkkkkkkk.  .kkkkkkkk.
      ..sWWWWs..  ..sWWWWs..
      ..sWkWks..  ..sWkWks..
      ..sWWWWs..  ..sWWWWs..
      uurrrrrr..  u.rrrrrr.u
      usWWWWrWsu  usWWWWrWsu
      .sWWkWrWs.  .sWWkWrWs.
      .sWWWWWWs.  .sWWWWWWs.
      ..ssssss..  ..ssssss..
    `, `
      .....kkkkk..... .....kkkkk.....
      .....kkkkk..... .....kkkkk..ddd
      ...kkkkkkkkk... ...kkkkkkkkkddd
      ....eWWWWWe.... ...eWWWWWWWe.d.
      ...eeWkWkWee... ...eWWkWkWWe.u.
      ...eWWWWWWWe... ...eWWWWWWWe.u.
      u..eeWWooWee..u ...eeWWooWee.u.
      uu..rrrrrrr..uu ....rrrrrrr..u.
      .uueerrWWWeeuu. ...eerrWWWeeuu.
      ..eeWrrWkWWee.. ..eeWrrWWWWeeu.
      ..eWWWWWWWWWe.. ..eWWrWWkWWWeu.
      ..eWWWWWkWWWe.. ..eWWWWWWWWWeu.
      ..eeWWWWWWWee.. ..eeWWWWkWWeeu.
      ...eeeWWWeee... ...eeWWWWWee.u.
      .eeeeeeeeeeeee. ....eeeeeee..u.
    `],
  },
});
