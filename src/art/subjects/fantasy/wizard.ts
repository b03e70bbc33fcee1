import { subject } from '../kit.js';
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
    const { fill, pale, cut, at, oneOf } = pen;
    sitting(pen);
    const robe = oneOf(['navy', 'purple', 'blue']);
    // A staff with an orb
    fill('brown').solid().line(1.6, [22.6, 16, oneOf([21, 22.6]), 24.4]).oval(22.5, 14.5, 2.5);
    cut('aqua').oval(22.5, 14.5, 0.6);
    // The face, and a long beard that curls
    pale('skin').box(4, 9, 18, 19);
    const face = at(11.5, 0);
    fill('silver').solid().poly(`M 3.4 10 L 5 10 Q 5 17 8 16 Q 11.5 14 15 16 L 18 15 Q 18 22 ${oneOf([8, 11, 15])} 25.4 Q 2 21 3.4 10`);
    face.fill('black').both().oval(2.5, 12.6, 1);
    face.cut('red').both().line(0.8, [2, 17.5, 1, 18.5, 0, 18.5]);
    // A drooping hat with a moon on it
    fill(robe).solid().poly(`M 17 9.4 Q 14.6 0 10 0 Q 6 0 ${oneOf([1, 3])} 4 L 7.6 3.6 L 5 9.4`);
    fill(robe).solid().poly(`M ${oneOf([0, 1])} 11 Q 4 8.4 11 8.6 Q 17 8 ${oneOf([20, 22])} 9.6 L 11 10`);
    cut('yellow').poly('M 12.4 3 C 8 3.4 8 8 13 7.8 C 10.4 7 10.4 4.4 12.4 3');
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
