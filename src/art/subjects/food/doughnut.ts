import { subject } from '../kit.js';

export const doughnut = subject({
  id: 'doughnut',
  title: 'Doughnut',
  setting: 'plain',
  leastSide: 16,
  draw({ fill, cut, erase, tint, oneOf }) {
    fill('tan').solid().oval(0, 0, 10, 9.6);
    tint(oneOf(['pink', 'brown'])).oval(0, -1, 9, 7.6);
    erase().oval(0, 0, 3.4);
    cut('white').line(1, [-7, -2, -6, -4]).line(1, [-2, -7, 0, -6.6]).line(1, [4, -6, 5.5, -4.5])
      .line(1, [6, 1, 7.5, 0]);
    cut('yellow').line(1, [3, 6.5, 4.5, 5]).line(1, [-2.5, 6.5, -1, 6.5]).line(1, [-6.8, 2.5, -5.6, 4]);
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
