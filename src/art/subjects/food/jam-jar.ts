import { subject } from '../kit.js';

export const jamJar = subject({
  id: 'jam-jar',
  title: 'Jam jar',
  setting: 'plain',
  leastSide: 16,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['red', 'purple'])).both().poly([0, 4.4, 5.6, 4.4, 8, 7.4, 8, 18, 6, 20, 0, 20]);
    fill('gold').box(-6.6, 0, 6.6, 3.2);
    cut('cream').box(-5.6, 8.6, 5.6, 17.4);
    fill('red').both().poly([0, 11.4, 2.8, 11.4, 2.4, 14, 0, 16.4]);
    fill('green').line(1, [-1.6, 10.4, 0, 11.2, 1.6, 10.4]);
  },
  sprites: {
    key: { d: 'gold', g: 'green', q: 'cream', r: 'red', w: 'white' },
    blocks: [`
      ...ddddddddd...
      ..ddWdWdWdWdd..
      ..ddddddddddd..
      ...rWWWWWWWr...
      ..rrrrrrrrrrr..
      .rrrrrrrrrrrrr.
      .rrQQQQgQQQQrr.
      .rrQQQgggQQQrr.
      .rrQQrrrrrQQrr.
      .rrQQrrrrrQQrr.
      .rrQQQrrrQQQrr.
      .rrQQQQrQQQQrr.
      .rrQQQQQQQQQrr.
      .rrrrrrrrrrrrr.
      ..rrrrrrrrrrr..
    `],
  },
});
