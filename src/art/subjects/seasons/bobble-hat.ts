import { BRIGHT, subject } from '../kit.js';

export const bobbleHat = subject({
  id: 'bobble-hat',
  title: 'Bobble hat',
  setting: 'plain',
  leastSide: 15,
  season: { from: '12-01', to: '02-28' },
  themes: ['winter', 'clothes'],
  draw({ at, oneOf }) {
    const hat = at(7.5, 0);
    hat.fill('gold').solid().oval(oneOf([0, 1.6]), 2, 2.2);
    hat.fill(oneOf(BRIGHT)).both().poly('M 0 3.6 Q 6.5 3.6 6.5 11 L 0 11');
    hat.cut('navy').both().box(0, 7.6, 4.4, 8.6);
    hat.fill('navy').solid().both().box(0, 10.6, 7.5, 15);
    hat.cut('white').both().box(0, 11.8, 0.5, 14).box(2, 11.8, 3, 14).box(4.6, 11.8, 5.6, 14);
  },
  sprites: {
    key: { h: BRIGHT, n: 'navy', w: 'white', y: 'gold' },
    blocks: [`
      ...yyy...
      ...yyy...
      ....h....
      ..hhhhh..
      .hhhhhhh.
      .hhhhhhh.
      nnnnnnnnn
      nWnWnWnWn
      nWnWnWnWn
      nnnnnnnnn
    `, `
      ......yyy...... .........yyy...
      .....yyyyy..... ........yyWyy..
      .....yyyyy..... ........yWWWy..
      ......yyy...... .....hhhyyWyy..
      ....hhhhhhh.... ...hhhhhhyyy...
      ...hhhhhhhhh... ..hhhhhhhhhh...
      ..hhhhhhhhhhh.. ..hWWWWWWWWhh..
      .hhWhhhWhhhWhh. .hhhhhhhhhhhhh.
      .hhhWhWhWhWhhh. .hWWWWWWWWWWWh.
      .hhhhWhhhWhhhh. .hhhhhhhhhhhhh.
      nnnnnnnnnnnnnnn nnnnnnnnnnnnnnn
      nWnWnWnWnWnWnWn nWWnWWnWWnWWnWn
      nWnWnWnWnWnWnWn nWWnWWnWWnWWnWn
      nWnWnWnWnWnWnWn nWWnWWnWWnWWnWn
      nnnnnnnnnnnnnnn .nnnnnnnnnnnnn.
    `],
  },
});
