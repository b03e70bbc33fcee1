import { subject } from '../kit.js';

export const eagle = subject({
  id: 'eagle',
  title: 'Eagle',
  setting: 'air',
  leastSide: 15,
  detailedFrom: 20,
  draw({ fill, eye, vary }) {
    const tip = vary(0, 2.5);
    fill('brown').both().poly([1.5, 8, 4.5, 7, 6.5, tip + 1, 11.5, tip, 9.3, 4, 11.8, 4.3, 9.3, 7.3, 11.3, 8,
      8.3, 10.3, 9.3, 11.8, 2, 13]).oval(0, 11, 2.7, 5);
    fill('white').both().poly([0, 14.5, 1.6, 15, 4, 20, 0, 20]).box(0, 3, 1.8, 7);
    fill('gold').poly([1.5, 3.4, 4.2, 4, 4, 6, 1.5, 5.2]);
    eye(0.2, 4.3, 0.45);
  },
  detailed({ fill, part, pale, cut, vary, chance, oneOf }) {
    // A bald eagle's head, over its dark shoulders.
    const nape = oneOf([1, 2.5]);
    fill('brown').solid().poly('M 3 15 L 17 15 Q 20 20 20 25 L 0 25 Q 0 20 3 15');
    pale('white')
      .poly(`M 19 5 C 17 -1 7 -1 4 5 Q 2 10 ${nape} 20 L 5.5 17.5 L 7.5 22 L 11 18 L 14 22 L 15.5 18 L 18.5 20
      Q 16.5 15 18 11`);
    part('gold').poly('M 18 4.5 C 24 4 26.5 9 24.5 15 Q 23.5 11.5 21 11.5 L 13.5 11.5 Q 17 9 18 4.5'); // beak
    fill('black').line(1.1, `M 9.5 ${vary(4, 5)} L 16 6`).oval(13, 6.6, 1.5); // brow and eye
    if (chance(0.5)) cut('silver').line(1, 'M 8 10.5 Q 7 12 7 14');
  },
});
