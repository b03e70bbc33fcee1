import { subject } from '../kit.js';

export const gravestone = subject({
  id: 'gravestone',
  title: 'Gravestone',
  setting: 'land',
  leastSide: 14,
  dealtFrom: 13,
  season: { from: '10-15', to: '10-31' },
  themes: ['halloween'],
  draw({ fill, at, oneOf }) {
    const stone = at(7.5, 0);
    stone.fill(oneOf(['grey', 'slate'])).both().poly('M 0 0 Q 5.5 0 5.5 5 L 5.5 13 L 0 13');
    stone.cut('black').both().box(0, 3, 0.6, 10.4).box(0, 5, 2.6, 6.2);
    fill('green').solid().poly('M 0 15 L 0 11 L 1.6 13 L 13 13 L 15 10.6 L 15 15');
  },
  sprites: {
    key: { g: ['grey', 'slate'], c: 'cream', l: 'green' },
    blocks: [`
      ...ggg...
      ..ggggg..
      .gggCggg.
      .ggCCCgg.
      .gggCggg.
      .gggCggg.
      .ggggggg.
      1ggggggg1
      lllllllll
    `],
  },
});
