import { subject } from '../kit.js';

export const santa = subject({
  id: 'santa',
  title: 'Father Christmas',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 20,
  season: { from: '12-01', to: '12-26' },
  themes: ['christmas'],
  style: 'creature',
  draw({ fill, cut, vary }) {
    fill('red').poly([3, 7, 6, 1, 11, -1, 16, 1, 19, 6, 15.4, 4.4, 16, 7]);
    fill('white').oval(19, 7.4, 2);
    fill('white').poly([2, 6.4, 16.4, 6.4, 17, 15, 14, 20, 9.2, vary(22, 23.5), 4.4, 20, 1.4, 15]);
    cut('white').box(3.4, 7.4, 15, 8.6);
    cut('skin').poly([3.8, 10, 14.6, 10, 14.6, 14.6, 9.2, 13.4, 3.8, 14.6]);
    fill('black').box(6, 11, 7.4, 12.4).box(11, 11, 12.4, 12.4);
    cut('red').box(7.6, 16, 10.8, 17.4);
  },
  detailed({ fill, pale, at, chance, oneOf }) {
    const head = at(10.5, 0);
    if (chance(0.6)) head.fill('red').solid().both().poly('M 0 17 L 7 17 Q 11 19 11 25 L 0 25'); // coat
    head.pale('white').both().poly('M 0 8 L 8 8 C 11 15 8.5 22 0 25.4'); // beard
    head.pale('skin').both().poly('M 0 8 L 6.4 8 L 6.4 14 Q 6 17.5 3.5 17 L 0 15.5');
    head.fill('black').both().box(2, 11, 3.6, 13);
    head.fill('red').solid().oval(0, 15, 1.6, 1.3); // nose
    head.fill('brick').solid().both().poly('M 0 18.6 L 2.6 18.6 Q 2.2 21.2 0 21.2'); // mouth
    // hat, brim and bobble
    fill('red').solid().poly('M 3 7 C 5 0 12 -1.5 17 1 Q 22 3 23.5 10 L 21 10 L 18 5.5 L 18 7');
    head.pale('white').line(4, 'M -7.2 8 L 7.2 8');
    pale('white').oval(22.4, oneOf([11.5, 12.5]), 2.6);
  },
});
