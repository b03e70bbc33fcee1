import { subject } from '../kit.js';

export const witchHat = subject({
  id: 'witch-hat',
  title: "Witch's hat",
  setting: 'plain',
  leastSide: 16,
  detailedFrom: 20,
  season: { from: '10-15', to: '10-31' },
  themes: ['halloween', 'fantasy'],
  style: 'object',
  draw({ fill, cut, oneOf }) {
    const felt = oneOf(['purple', 'navy']);
    fill(felt).solid().oval(0, 17.6, 10.4, 2.6).poly('M -6 17 Q -4 6 -1 0.6 Q 3 -2 8.6 4.4 L 3 3.6 Q 3.4 11 6 17');
    cut('orange').box(-4, 12, 3.6, 14.6);
    fill('gold').solid().box(-1.2, 12, 1.2, 14.6);
  },
  detailed({ fill, pale, cut, chance, oneOf }) {
    const felt = oneOf(['purple', 'navy']);
    fill(felt).poly('M 0 21 C 3 15 20 14 25 18 C 23 25 6 27 0 21'); // brim
    const crown = fill(felt);
    if (chance(0.7)) crown.solid();
    crown.poly('M 5.5 19 Q 7 8 11 1.5 Q 15 -2 23 6 Q 18 5 16 5.5 Q 16 12 19.5 18 Q 13 22 5.5 19');
    pale('orange').poly('M 6.4 13.4 Q 12 14.6 17.6 12.6 L 19.5 18 Q 13 21 5.5 19'); // band
    fill('gold').solid().box(10, 14, 15, 19.6); // buckle
    cut('black').box(11.4, 15.6, 13.6, 18);
  },
  sprites: {
    key: { h: ['purple', 'navy'], o: 'orange', v: 'lilac' },
    blocks: [`
      ......hh..
      .....hhhh.
      ....hhh.h.
      ....hhh...
      ...hhhh...
      ...hhhhh..
      ..hOOOOh..
      ..hhhhhh..
      hhhhhhhhhh
    `, `
      ....hhh...  ....h....  ..hhh.....
      ....hhhhh.  ....h....  .hhhh.....
      ...hhh..h.  ...hhh...  .h.hhh....
      ...hhh....  ...hhh...  ...hhhh...
      ...hhhh...  ..hhhhh..  ...hhhh...
      ..hhhhh...  ..hhhhh..  ...hhhhh..
      ..hOOOOh..  ..hOOOh..  ..hhOOOh..
      .hhhhhhhh.  .hhhhhhh.  ..hhhhhhhh
      hhhhhhhhhh  hhhhhhhhh  hhhhhhhhh.
      ..hhhhhh..  .hhhhhhh.  .hhhh.....
    `, `
      .......hhhh.... .......hhh.....
      ......hhhhhhh.. ......hhhhhh...
      ......hhhh.hhh. .....hhhhhhhh..
      .....hhhhh...h. .....hhhh..hhh.
      .....hhhhh..... ....hhhhh....h.
      .....hhhhhh.... ....hhhhh......
      ....hhhhhhh.... ....hhhhhh.....
      ....hhhhhhh.... ...hhhhhhh.....
      ....hhhhhhhh... ...hOOOOOOh....
      ...hOOhhhOOh... ...hOOOOOOh....
      ...hOOhOhOOh... .hhhhhhhhhhhhh.
      .hhhhhhhhhhhhh. hhVVhhhhhhhVVhh
      hhhhhhhhhhhhhhh hVVVVVVVVVVVVVh
      .hhhhhhhhhhhhh. hhhVVVVVVVVVhhh
      ...hhhhhhhhh... ..hhhhhhhhhhh..
    `],
  },
});
