import { subject } from '../kit.js';

export const doughnut = subject({
  id: 'doughnut',
  title: 'Doughnut',
  setting: 'plain',
  leastSide: 16,
  draw({ fill, pale, cut, erase, oneOf }) {
    pale('sand', 'tan').oval(0, 1, 10, 9);
    fill(oneOf(['pink', 'brown'])).solid().poly('M -10 0 C -10 -12 10 -12 10 0 Q 10 4 7 4 Q 5 8 2 5.4 Q -1 8 -4 5 Q -9 6 -10 0');
    erase().oval(0, -1.4, 3, 2.2);
    cut('white').line(1, [-7, -1, -6.4, -2.6]).line(1, [-3, -6, -1.4, -6]).line(1, [3.6, -6, 5, -4.6]).line(1, [6, 0.6, 7.4, 0]);
  },
  sprites: {
    key: { h: 'sand', i: 'pink', t: 'tan', w: 'white' },
    blocks: [`
      .....iiiii.....
      ...iiiiiiiii...
      ..iiiWWiiiiii..
      .iiiiiiiiiWiii.
      .iWiiiiiiiiWii.
      iiWiii...iiiiii
      iiiii.....iiiii
      iiiii.....iiWWi
      iiiWii...iiiiii
      tiiiWiiiiiiiiit
      tHiiiiiiiWiiiHt
      ttHHiiHiiiiHHtt
      .ttHHHHHiiHHtt.
      ..tttHHHHHttt..
      ....ttttttt....
    `],
  },
});
