import { subject } from '../kit.js';
import { cap, figure, limb, smilingHead } from './figure-parts.js';

export const skier = subject({
  id: 'skier',
  title: 'Skier',
  setting: 'plain',
  leastSide: 16,
  themes: ['winter'],
  season: { from: '12-01', to: '02-28' },
  dealtFrom: 23,
  detailedFrom: 20,
  draw({ fill, oneOf }) {
    fill('red').curve(1.3, [0, 14, 16, 20, 19, 20.4, 20.6, 18]);
    fill('navy').line(2.6, [7, 7.6, 11.6, 11.6, 8.6, 16.6]);
    fill(oneOf(['blue', 'green', 'orange'])).line(3.8, [7.4, 7, 12.4, 4.4]).line(1.7, [12.6, 5, 14.6, 9, 17.6, 9]);
    fill('skin').oval(17, 2.4, 2.4);
    fill('grey').line(1, [0, 1.6, 6, 5]);
  },
  detailed(pen) {
    const { fill, oneOf } = pen;
    const { skin, shirt } = figure(pen);
    const [tail, grip] = [oneOf([21, 22]), oneOf([13, 14])];
    // Ski and legs
    fill('red').solid().line(1.8, `M 0.5 ${tail} L 19 24 Q 23.6 24.4 24 21.4`);
    limb(pen, 'navy', [9.5, 19, 8, 22], 2.2);
    limb(pen, 'navy', [14, 19, 15, 20.5, 14, 23], 2.2);
    // Poles with their baskets
    fill('navy').solid().box(2, 10, 3, 19).box(1, 17, 4, 18).box(21, grip - 3, 22, 20).box(20, 18, 23, 19);
    // Jacket
    limb(pen, shirt, [9, 13.5, 6, 14, 2.5, 12], 2);
    limb(pen, shirt, [15, 14, 18, 15, 21.5, grip], 2);
    fill(shirt).box(8, 12, 16, 19);
    // A woolly hat with a bobble
    const head = smilingHead(pen, 13.5, 7.5, skin);
    cap(head, 'red');
    head.fill('red').solid().oval(-6.5, -5.5, 2);
    head.cut('red').both().box(0, -4.5, 3.5, -3.5);
  },
});
