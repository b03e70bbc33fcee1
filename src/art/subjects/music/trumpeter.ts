import { subject } from '../kit.js';
import { blankHead, eyes, figure, haircut, limb } from '../sport/figure-parts.js';

export const trumpeter = subject({
  id: 'trumpeter',
  title: 'Trumpeter',
  setting: 'plain',
  leastSide: 20,
  dealtFrom: 23,
  detailed(pen) {
    const { fill, oneOf } = pen;
    const { skin, hair, shirt } = figure(pen);
    // Marching legs, coat and arm
    limb(pen, 'navy', [5, 20, 3, 24, 1.5, 24], 2);
    limb(pen, 'navy', [8, 20, oneOf([11, 13]), 21, 12, 24, 14, 24], 2);
    fill(shirt).poly([3, 11, 10, 11, 11, 20, oneOf([0.5, 2]), 20]);
    limb(pen, shirt, [9, 15, 13, 16.5, 15, 13]);
    const head = blankHead(pen, 5.5, 6.5, skin);
    eyes(head);
    haircut(head, hair);
    // Trumpet: pipe, bell, valves and loop
    const flare = oneOf([5.5, 6.5]);
    fill('gold').solid().box(5, 8, 7, 10).box(6, 9, 19, 10).box(13, 6, 14, 13).box(15, 6, 16, 13).box(17, 6, 18, 13)
      .box(12, 12, 18, 13);
    fill('yellow').poly(`M 17 8.5 Q 21 8.5 24 ${9.5 - flare} Q 26 9.5 24 ${9.5 + flare} Q 21 10.5 17 10.5 Z`);
  },
});
