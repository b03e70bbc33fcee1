import { arc, polar, subject } from '../kit.js';

export const seashell = subject({
  id: 'seashell',
  title: 'Seashell',
  setting: 'plain',
  leastSide: 15,
  themes: ['summer'],
  draw({ fill, cut, oneOf }) {
    const shell = oneOf(['pink', 'orange', 'sand']);
    fill(shell).solid().both().poly([0, 18, ...arc(0, 10.5, 9.6, 9.3, 0, 0.27), 2, 18])
      .poly([0, 16, 5, 16.6, 4.4, 20, 0, 20]);
    for (const turn of [0.02, 0.1, 0.19]) fill(shell).solid().both().oval(...polar(0, 10.5, 8, turn), 2.3);
    cut('white').both().line(0.8, [0, 3.5, 0, 15]).line(0.8, [4.4, 4.5, 2, 13]).line(0.8, [7.8, 8.6, 4, 13.8]);
  },
  sprites: {
    key: { i: 'pink', w: 'white' },
    blocks: [`
      ......iii......
      ...iiiiWiiii...
      ..iiWiiWiiWii..
      .iiiWiiWiiWiii.
      iiiiWiiWiiWiiii
      iWiiWWiWiWWiiWi
      iWWiiWiWiWiiWWi
      iiWWiWiWiWiWWii
      .iiWiiiWiiiWii.
      ..iiiiiiiiiii..
      ....iiiiiii....
      .....iiiii.....
      ...iiiiiiiii...
      ...iiiiiiiii...
    `],
  },
});
