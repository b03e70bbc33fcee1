import { arc, subject } from '../kit.js';
import { clothes, complexion, features, head, sideburn, sitting } from './portrait-parts.js';

export const graduate = subject({
  id: 'graduate',
  title: 'Graduate',
  setting: 'plain',
  leastSide: 14,
  detailedFrom: 20,
  draw({ fill, oneOf }) {
    fill('black').poly([-10, 3.6, 0, 0, 10, 3.6, 0, 7]).box(-4.6, 4, 4.6, 8);
    fill('gold').line(1, [8.4, 4, 8.4, 10]).oval(8.4, 10.6, 1.2, 1.8);
    fill('skin').poly(arc(0, 9.2, 4.6, 5.4, 0.25, 0.75));
    fill(oneOf(['navy', 'purple'])).both().poly([0, 19, 3, 15.4, 7.4, 17, 8.6, 21, 0, 21]);
  },
  detailed(pen) {
    const { fill, part, chance, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen);
    const isLong = chance(0.5);
    clothes(pen, oneOf(['navy', 'purple']), 'tie', 'collar', 'blouse');
    if (isLong) fill(hair).solid().poly('M 5 8 L 20 8 L 20 20 L 2 21 Q 4 15 5 8');
    head(pen, skin, isLong ? 'none' : 'one');
    sideburn(pen, hair);
    features(pen);
    // Mortarboard and tassel
    fill('black').box(5, 5, 20, 9);
    part(oneOf(['navy', 'slate'])).poly([0, 3.5, 12.5, -0.2, 25, 3.5, 12.5, 7]);
    fill('gold').solid().line(0.9, [23.5, 4, 23.5, 10]).box(22, 10, 24, 14);
  },
});
