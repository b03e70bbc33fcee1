import { star, subject } from '../kit.js';
import { sitting } from '../people/portrait-parts.js';

export const wizard = subject({
  id: 'wizard',
  title: 'Wizard',
  setting: 'plain',
  leastSide: 16,
  detailedFrom: 20,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['navy', 'purple'])).poly([-5.4, 8, -1, -1, 5, 0.6, 2.6, 2, 5.4, 8]).line(1.6, [-9.4, 8.4, 9.4, 8.4]);
    cut('yellow').oval(0, 5, 1.1);
    fill('silver').both().poly([0, 9, 6, 9, 6, 15, 0, 23]);
    cut('skin').box(-4.4, 9.4, 4.4, 13).box(-1.2, 15, 1.2, 16.1);
    fill('black').both().oval(2.2, 11, 0.8);
  },
  detailed(pen) {
    const { fill, part, pale, cut, at, oneOf } = pen;
    sitting(pen);
    const robe = oneOf(['navy', 'purple', 'blue']);
    fill(robe).solid().poly('M 0 27 Q 1 19 7 17 L 16 17 Q 20 19 21 27');
    pale('white', 'grey').poly(`M 4 10 L 18 10 Q 20 20 ${oneOf([10, 13])} 25.6 Q 2 20 4 10`);
    pale('skin').poly('M 5 9 L 17 9 L 17 15 Q 15 17.6 11.5 16 Q 7 17.6 5 15');
    at(11.5, 0).fill('black').both().oval(2.5, 13, 1).box(0, 18, 1.5, 19);
    // A drooping hat with a star
    fill(robe).solid().poly(`M 5 9 Q 8 0 12 0 L ${oneOf([18, 19])} 2.4 L 14.4 3 L 17.4 9`).oval(11, 9.6, 10, 1.4);
    cut('yellow').poly(star(11.5, 5.5, 2.3, 0.9, 4));
    // Staff
    fill('brown').solid().box(22, 14, 24, 26);
    part('teal').oval(22.6, 13, 2.4);
  },
  sprites: {
    key: { j: 'skin', s: 'silver', v: 'purple' },
    blocks: [`
      .....vv1..
      ....vvv...
      ...vvvv...
      ...vvvv...
      vvvvvvvvvv
      ..sJJJJs..
      ..sJssJs..
      ..ssssss..
      ...ssss...
      ....ss....
    `],
  },
});
