import { subject } from '../kit.js';

export const thermometer = subject({
  id: 'thermometer',
  title: 'Thermometer',
  setting: 'plain',
  leastSide: 15,
  dealtFrom: 17,
  themes: ['summer', 'tools'],
  draw({ fill, pale, cut, oneOf }) {
    const level = oneOf([6, 9]);
    pale('white', 'slate').oval(0, 2.6, 2.6).box(-2.6, 2.6, 2.6, 14);
    fill('red').solid().oval(0, 16, 4.6).box(-2.6, level, 2.6, 14);
    for (const y of [2.5, 5.5, 8.5]) fill('slate').solid().box(2.4, y - 0.5, 5.6, y + 0.5);
    cut('white').line(1.1, 'M -2.4 15.6 Q -2.2 18 -0.4 18.2');
  },
  sprites: {
    key: { k: 'black', r: 'red', w: 'white' },
    blocks: [`
      ..kkk...
      ..kWkkkk
      ..kWk...
      ..kWkkk.
      ..rrr...
      ..rrrkkk
      .rrrrr..
      .rWrrr..
      .rrrrr..
      ..rrr...
    `],
  },
});
