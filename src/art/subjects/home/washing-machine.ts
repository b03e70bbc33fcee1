import { arc, subject } from '../kit.js';

export const washingMachine = subject({
  id: 'washing-machine',
  title: 'Washing machine',
  setting: 'plain',
  leastSide: 15,
  dealtFrom: 13,
  draw({ fill, cut, vary, oneOf }) {
    fill(oneOf(['grey', 'teal', 'blue'])).solid().both().box(0, 0, 8.6, 20).box(5, 20, 7.4, 21.2);
    cut('white').box(-7, 1.6, -2, 3.4).box(2, 1.6, 3.6, 3.4).box(5.2, 1.6, 6.8, 3.4).oval(0, 12, 6.2);
    fill('navy').solid().oval(0, 12, 4.4);
    cut('aqua').poly(arc(0, vary(11.4, 12.4), 3, 3, -0.25, 0.2));
  },
  sprites: {
    key: { a: 'aqua', b: 'blue', g: ['grey', 'teal', 'blue'], h: 'grey', n: 'navy', w: 'white' },
    blocks: [`
      gggggggggg
      gWWWgggWgg
      gggggggggg
      gggWWWWggg
      ggWWWWWWgg
      ggWnnnnWgg
      ggWWnnWWgg
      gggWWWWggg
      gggggggggg
      .11....11.
    `, `
      .hhhhhhhhhhhhh.
      .hWWWWhhhWhWhh.
      .hhhhhhhhhhhhh.
      .hWWWWWWWWWWWh.
      .hWWWnnnnnWWWh.
      .hWWnnAAAnnWWh.
      .hWnnAAAAAnnWh.
      .hWnAAAAbbAnWh.
      .hWnbbAbbbbnWh.
      .hWnnbbbbbnnWh.
      .hWWnnbbbnnWWh.
      .hWWWnnnnnWWWh.
      .hWWWWWWWWWWWh.
      .hhhhhhhhhhhhh.
      ..hh.......hh..
    `],
  },
});
