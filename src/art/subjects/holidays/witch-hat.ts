import { star, subject } from '../kit.js';

export const witchHat = subject({
  id: 'witch-hat',
  title: "Witch's hat",
  setting: 'plain',
  leastSide: 16,
  detailedFrom: 20,
  season: { from: '10-15', to: '10-31' },
  themes: ['halloween', 'fantasy'],
  style: 'object',
  draw({ fill, cut, vary, oneOf }) {
    const felt = oneOf(['purple', 'black', 'navy']);
    fill(felt).oval(0, 17.6, 11, 2.2).poly([-6, 17, -3, 6, 0, 0, 4, -0.6, vary(7.4, 9), 4.4, 3.2, 3.6, 6, 17]);
    cut('orange').box(-4, 12, 4, 14.6);
    fill('gold').from(17).box(-1.2, 12, 1.2, 14.6);
  },
  detailed({ fill, part, pale, cut, chance, oneOf }) {
    const felt = oneOf(['purple', 'navy']);
    fill(felt).poly('M 0 21 C 3 15 20 14 25 18 C 23 25 6 27 0 21'); // brim
    part(felt).poly('M 5.5 19 Q 7 8 11 1.5 Q 15 -2 23 6 Q 18 5 16 5.5 Q 16 12 19.5 18 Q 13 22 5.5 19');
    part('orange').solid().poly('M 6.4 14.6 Q 12 16 17.6 13.6 L 19.5 18 Q 13 22 5.5 19'); // band
    pale('yellow').box(9.5, 14.5, 15, 20.4); // buckle
    if (chance(0.6)) cut('gold').poly(star(12.2, 9.4, 2.4, 1.2, 4));
  },
  sprites: {
    key: { h: ['purple', 'black'], o: 'orange' },
    blocks: [`
      .....hhh..
      ....hhh.h.
      ....hh....
      ...hhhh...
      ...hhhh...
      ..hhhhhh..
      ..hOOOOh..
      1.hhhhhh.1
      hhhhhhhhhh
      .hhhhhhhh.
    `],
  },
});
