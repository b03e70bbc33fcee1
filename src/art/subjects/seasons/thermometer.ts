import { subject } from '../kit.js';

export const thermometer = subject({
  id: 'thermometer',
  title: 'Thermometer',
  setting: 'plain',
  leastSide: 15,
  dealtFrom: 17,
  themes: ['summer', 'tools'],
  draw({ fill, pale, oneOf }) {
    pale('white', 'slate').box(-5.5, 0, 6.5, 20); // board
    fill('red').solid().box(-2.5, oneOf([2.6, 5]), -0.5, 14).oval(-1.5, 15.4, 2.4);
    for (const y of [3, 5.6, 8.2, 10.8]) fill('slate').solid().box(1.6, y - 0.5, 4.2, y + 0.5);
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
