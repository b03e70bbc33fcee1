import { subject } from '../kit.js';

export const rooster = subject({
  id: 'rooster',
  title: 'Rooster',
  setting: 'land',
  leastSide: 14,
  detailedFrom: 20,
  draw({ fill, eye, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill('pine').solid().poly(`M 6 8 C 7 2 3 ${oneOf([-1, 0.5])} 0 2 L 0 4 L 2.5 4 L 0 6 L 0 8 L 2.5 7 L 4 10`);
    fill('gold').solid().box(6, 11, 7, 15).box(9, 11, 10, 15).box(5, 14, 12, 15).box(13, 4, 15, 5);
    fill('red').solid().box(9, 1, 14, 2).box(9, 0, 10, 1).box(11, 0, 12, 1).box(13, 0, 14, 1).box(13, 5, 14, 7);
    fill(oneOf(['brick', 'orange', 'tan'])).box(8, 2, 13, 8).poly('M 3.5 7 L 13 6 C 14 14 3.5 14 3.5 7');
    eye(10.5, 4.5, 0.5);
  },
  detailed({ fill, pale, cut, eye, chance, oneOf }) {
    const coat = oneOf(['orange', 'sand', 'cream']);
    fill('brown').solid().box(oneOf([3, 5]), 23.6, oneOf([21, 23]), 25.5); // fence rail
    // Sickle feathers
    fill('pine').solid().poly(`M 10 14 C 11 4 5 ${oneOf([0, 2])} 0 5 Q 4 5.5 5 8 Q 1 7.5 -0.5 11.5 Q 3 10.5 4.5 12.5
      Q 1 13 1 17 L 7 16`);
    fill('gold').solid().box(10.5, 20, 12, 24).box(15, 20, 16.5, 24);
    // Comb and wattle
    fill('red').solid().line(2.2, 'M 13.3 1.8 L 16 5').line(2.2, 'M 17.3 0 L 17.5 4').line(2.2, 'M 21.3 1 L 19.5 4')
      .oval(22, 11.3, 1.6, 2.2);
    (chance(0.8) ? pale : fill)(coat)
      .poly('M 5.5 12 Q 12 14 13.5 8 C 13.5 2 22 2 21.8 7 L 21 11 C 23 18 18 21.5 13 21.5 C 8 21.5 5.5 17 5.5 12');
    fill('gold').solid().poly([21, 4.6, 26, 7.3, 21, 8.6]);
    cut('brick').poly('M 9 15 L 16 14.5 C 19 16 15 21.5 9 15'); // wing
    eye(18, 7, 0.9);
  },
  sprites: {
    key: { c: 'cream', d: 'gold', k: 'black', m: 'brick', p: 'pine', r: 'red' },
    blocks: [`
      ......r.r.  ......r.r.  ..rr......
      .pp...rrr.  .pp...rrr.  .rrr...pp.
      pppp..mKmd  pppp..mKmd  .mKm..pppp
      p.pp..mmm.  p.pp..mmm.  dmmm..pp.p
      ..ppmmmmr.  p.ppmmmmr.  .rmmmmpp..
      ..mmmmmm..  ..mmmmmm..  .mmmmmmp..
      ..mmmmmm..  ..mmmmmm..  .mmmmmmm..
      ...mmmm...  ...mmmmm..  ..mmmmm...
      ....d.....  ....d.....  ....d.....
      ...ddd....  ....dd....  ...dd.....
    `, `
      .........r.r.r. .........r.r.r.
      .ppp.....rrrrr. .ppp.....rrrrr.
      ppppp....mmmm.. ppppp...mmmmm..
      p..ppp...mmKmdd p.pppp..mCCCm..
      .ppppp...mmmmd. ..pppp..mCkCmdd
      pppppp..mmmmr.. .ppppp..mCCCmr.
      p..pppmmmmmmr.. pp.ppmmmmCCCmr.
      ..ppmmmmmmmmm.. p..pmCCCCCCCm..
      ..p.mCmmmCmmm.. ...pmCmmmmCCm..
      ....mCCCCCmmm.. ....mCCmmCCCm..
      ....mmmmmmmm... ....mmCCCCCmm..
      .....mmmmmm.... .....mmmmmmm...
      ......d..d..... .......d.d.....
      ......d..d..... .......d.d.....
      .....1dd.ddd... ....1dddddddd..
    `],
  },
});
