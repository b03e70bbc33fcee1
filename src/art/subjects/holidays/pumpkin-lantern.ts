import { subject } from '../kit.js';

export const pumpkinLantern = subject({
  id: 'pumpkin-lantern',
  title: 'Pumpkin lantern',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  style: 'plant',
  season: { from: '10-15', to: '10-31' },
  themes: ['halloween'],
  draw({ fill, cut, vary }) {
    fill('green').line(2, [0, 5, 0, 2.5, vary(1, 2.5), 1]);
    fill('orange').both().oval(3.4, 12, 6.6, 7.6);
    cut('yellow').both().poly([1.8, 11, 4.2, vary(7, 8), 6.6, 11])
      .poly([0, 14.2, 2, 14.8, 6.6, 13, 4.5, 17, 0, 17.4]);
    fill('orange').from(18).box(1, 13.5, 2.6, 15.6).box(-2.6, 16.2, -1, 18);
  },
  detailed({ fill, at, chance, oneOf }) {
    fill('pine').solid().poly('M 9.5 7 Q 10 1 14 0 L 16 2 Q 13.5 3 14 7'); // stalk
    if (chance(0.6)) fill('green').solid().leaf(10, 4.5, 2, 1.5, 3.4);
    fill('orange').oval(8, 15, 8, 10).oval(17, 15, 8, 10);
    const face = at(oneOf([11, 13.5, 14]), 0);
    const eyes = oneOf(['M 2 13.4 L 4.6 8.6 L 7.4 13.4', 'M 1.6 13.4 L 7 9 Q 8 13.6 4.5 13.4']);
    face.cut('brown').both().poly(eyes).poly([0, 13.6, 1.6, 16, 0, 16]);
    // a grin with two teeth
    face.cut('brown').both().poly('M 0 18 L 2 18 L 2 19.6 L 4 19.6 L 4 17.6 L 8.2 15.6 Q 7 22.6 0 22.4');
  },
});
