import { subject } from '../kit.js';

export const factory = subject({
  id: 'factory',
  title: 'Factory',
  setting: 'land',
  leastSide: 14,
  draw({ fill, cut, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill(oneOf(['brick', 'slate'])).solid().box(0, 3, 3, 15).poly([3, 15, 3, 10, 7, 6, 7, 10, 11, 6, 11, 10, 15, 6,
      15, 15]);
    fill('silver').solid().box(1, 1, 5, 2).box(3, 0, 10, 1).box(6, 0, 11, 2);
    cut('yellow').panes(2, 11, 13, 13, 2);
  },
  sprites: {
    key: { m: 'brick', s: 'silver', y: 'yellow' },
    blocks: [`
      ..ssssss..
      .sss......
      .s........
      mm........
      mm...m...m
      mm..mm..mm
      mm.mmm.mmm
      mmmmmmmmmm
      mYYmYYmYYm
      mmmmmmmmmm
    `],
  },
});
