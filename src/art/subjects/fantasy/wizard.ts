import { subject } from '../kit.js';
import { sitting } from '../people/portrait-parts.js';

export const wizard = subject({
  id: 'wizard',
  title: 'Wizard',
  setting: 'plain',
  leastSide: 16,
  detailedFrom: 23,
  draw({ fill, cut, at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const face = at(7.5, 0);
    face.fill('silver').solid().both().poly([0, 7, 4.5, 7, 4.5, 11.6, 0, 15.4]);
    face.cut('skin').box(-3.5, 7, 3.5, 10).box(-1.5, 11, 1.5, 12);
    face.fill('black').both().oval(2, 8.5, 0.5);
    // A drooping hat with a badge
    const hat = fill(oneOf(['navy', 'purple'])).solid()
      .poly([3.4, 6, 6.6, 0, 9.6, 0, oneOf([12, 13]), 2.6, 9.6, 2.6, 11.6, 6]);
    hat.box(oneOf([0, 1]), 6, oneOf([14, 15]), 7);
    cut('yellow').box(7, 3, 9, 5);
  },
  detailed(pen) {
    const { fill, pale, cut, tint, at, oneOf } = pen;
    sitting(pen);
    const robe = oneOf(['navy', 'purple', 'blue']);
    // A long white beard that curls, and the face in it
    const tip = oneOf([9, 12, 15]);
    pale('white', 'grey').poly(`M 5 10 L 19 10 Q 23 19 ${tip + 2} 24 L ${tip} 25.2 Q 1 20 5 10`);
    tint('skin').box(6, 10, 18, 15);
    const face = at(12.5, 0);
    face.fill('black').both().oval(2.5, 12.6, 1);
    face.fill('grey').solid().both().poly('M 0 15 Q 3 14.4 5.4 17.6 Q 2 18 0 16.4');
    cut('grey').line(0.8, [10.5, 19, 10.5, 21.5]).line(0.8, [13.5, 19, 13.5, oneOf([20.5, 22])]);
    // A drooping hat with a moon on it
    fill(robe).solid().poly(`M 18 9.4 Q 15.6 0 11 0 Q 7 0 ${oneOf([2, 4])} 4 L 8.6 3.6 L 6 9.4`);
    fill(robe).solid().poly(`M ${oneOf([0, 2])} 11.4 Q 5 8.4 12 8.6 Q 19 8 ${oneOf([22, 24])} 10.6 L 12 10.2`);
    cut('yellow').poly('M 13.4 3 C 9 3.4 9 8 14 7.8 C 11.4 7 11.4 4.4 13.4 3');
  },
  sprites: {
    key: { j: 'skin', k: 'black', s: 'silver', v: 'purple' },
    blocks: [`
      .....vv...
      ....vvvv..
      ...vvv.v..
      ..vvvvv...
      vvvvvvvvv.
      .sJJJJJs..
      .sJkJkJs..
      .ssJJJss..
      ..sssss...
      ...sss....
    `],
  },
});
