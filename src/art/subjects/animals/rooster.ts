import { subject } from '../kit.js';
import { shank } from './bird-parts.js';

export const rooster = subject({
  id: 'rooster',
  title: 'Rooster',
  setting: 'land',
  leastSide: 14,
  detailedFrom: 20,
  draw({ fill, cut, eye, vary, oneOf }) {
    const plume = vary(0, 3);
    fill('pine').blob([8, 13, 7, plume, 1, plume - 1, -1.5, plume + 7, 3, plume + 5, 3, 13]);
    fill(oneOf(['brick', 'orange', 'tan'])).oval(10.5, 11.5, 6, 4.2).poly([11, 9, 12.3, 3, 16.8, 3, 16.8, 12]);
    fill('red').poly([11.6, 3.3, 11.3, 0, 13.3, 1.3, 14.3, -1, 15.3, 1.3, 17, 0, 16.6, 3.3]).oval(17.3, 7.3, 1, 1.4);
    fill('gold').poly([16, 3.6, 20.3, 5, 16, 5.8]).line(1, [9, 15, 9, 19.5, 10, 19.5])
      .line(1, [12.3, 15, 12.3, 19.5, 14.5, 19.5]);
    cut('sand').from(16).curve(0.8, [8, 11, 10, 13.5, 13.5, 11.5]);
    eye(14.7, 4.9, 0.55);
  },
  detailed({ fill, part, eye, at, chance, oneOf }) {
    const coat = oneOf(['orange', 'sand', 'cream']);
    // Sickle feathers
    fill('pine').solid().poly(`M 10 13 C 10 4 5 ${oneOf([0, 2])} 0 5 Q 4 5.5 5 8 Q 1 7.5 -0.5 11.5 Q 3 10.5 4.5 12.5
      Q 1 13 1 17 L 7 16`);
    for (const x of [10.5, 16]) shank(at(0, 0), 'gold', x, 19, 25);
    fill('red').solid().oval(14.8, 2.8, 1.5, 2).oval(17.8, 1.8, 1.5, 2).oval(20.8, 2.6, 1.4, 1.8)
      .oval(22, 10.5, 1.5, 2);
    fill(coat)
      .poly('M 5.5 12 Q 12 14 13.5 8 C 13.5 2 22 2 21.8 7 L 21 11 C 23 18 18 21.5 13 21.5 C 8 21.5 5.5 17 5.5 12');
    fill('gold').solid().poly(chance(0.5) ? [21, 5, 25.5, 7, 21, 8.4] : [21, 5, 25.5, 4, 23, 6.6, 25.5, 8.4, 21, 8.4]);
    part('brick').solid().poly('M 8.5 15 L 16 14 C 19 16 15 21 8.5 15'); // wing
    eye(18, 6.6, 0.9);
  },
  sprites: {
    key: { d: 'gold', k: 'black', m: 'brick', p: 'pine', r: 'red' },
    blocks: [`
      ......r.r.
      .pp...rrr.
      pppp..mKmd
      p.pp..mmm.
      1.ppmmmmr.
      ..mmmmmm..
      ..mmmmmm..
      ...mmmm2..
      ....d.....
      ...3dd....
    `],
  },
});
