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
  draw({ fill, at }) {
    const head = at(6.5, 0);
    head.pale('white').both().poly('M 0 4 L 5.6 4 C 6.6 10 5.6 14.4 0 15');
    head.fill('black').both().box(1.4, 6, 2.5, 7);
    head.fill('grey').solid().both().line(1, [0, 8.5, 2, 8.5, 3, 9.5, 5, 9.5]);
    head.fill('red').solid().box(-1.5, 11, 1.5, 12);
    fill('red').solid().poly('M 0.6 3 Q 5 -2 11 0.4 Q 15 2 15 6.6 L 13 6.6 L 12.6 3');
    head.pale('white').box(-6.5, 2.2, 6.5, 5);
  },
  detailed({ fill, pale, at, chance, oneOf }) {
    const head = at(10.5, 0);
    if (chance(0.5)) head.fill('red').solid().both().poly('M 0 15 L 7 15 Q 10.6 17 10.6 25.4 L 0 25.4'); // coat
    head.pale('white').both().poly('M 0 8 L 9 8 C 11 16 9 24 0 25'); // beard
    head.pale('skin').both().poly('M 0 8 L 9 8 Q 8.6 15 5 16.6 Q 3 17 0 15');
    head.fill('black').both().box(2.2, 11, 4, 13);
    head.fill('red').solid().oval(0, 15, 1.6, 1.3); // nose
    head.fill('brick').solid().both().poly('M 0 18.6 L 3 18.6 Q 2.4 21.4 0 21.4'); // mouth
    // hat, brim and bobble
    fill('red').solid().poly('M 2.5 7 C 5 0 12 -1.5 17 1 Q 23 2 24 8 L 21.6 8 L 18 5 L 18.6 7');
    head.pale('white').line(4, 'M -8 8 L 8 8');
    pale('white').oval(23.4, oneOf([9, 10]), 2.7);
  },
  sprites: {
    key: { f: 'skin', k: 'black', r: 'red', s: 'silver', w: 'white' },
    blocks: [`
      ....rrrrrrr....
      ..rrrrrrrrrrr..
      .rrrrrrrrrrrrr.
      sWWWWWWWWWWWsr.
      sssssssssssssrr
      .sFFFFFFFFFs.ss
      .sFFkFFFkFFs.ss
      .sFFFFFFFFFs...
      .sFFssrssFFs...
      .ssssWWWssss...
      .sWWWWWWWWWs...
      .sWWWrrrWWWs...
      1ssWWWWWWWss1..
      11sssWWWsss11..
      1111sssss1111..
    `],
  },
});
