import { subject } from '../kit.js';
import { figure, haircut, limb, smilingHead } from '../sport/figure-parts.js';

export const drummer = subject({
  id: 'drummer',
  title: 'Drummer',
  setting: 'plain',
  leastSide: 20,
  dealtFrom: 23,
  detailed(pen) {
    const { fill, at, oneOf } = pen;
    const { skin, hair, shirt } = figure(pen);
    // One stick is up, and the other is on its way down
    const [lift, tip] = [oneOf([9, 10]), oneOf([6.5, 7.5])];
    limb(pen, shirt, [14, 12, 20.5, 13, 22, lift], 2);
    limb(pen, shirt, [10, 12, 6, 12.5, 3.5, 14], 2);
    fill(shirt).solid().box(8, 11, 17, 15);
    fill('brown').solid().line(1, [22.5, lift, 22.5, 2]).oval(22.5, 1.5, 1.5).line(1, [3, 14, 1.5, tip])
      .oval(1.5, tip, 1.5);
    haircut(smilingHead(pen, 12.5, 5.5, skin), hair);
    // Drum
    const drum = at(oneOf([12.5, 13.5]), 0);
    drum.fill('blue').solid().both().poly('M 0 16 L 7.5 16 L 7.5 24 Q 5 25 0 25');
    drum.cut('white').both().line(0.8, [6, 22.5, 3, 19.5, 0, 22.5]);
    drum.pale('cream').oval(0, 16, 7.5, 2.6);
  },
});
