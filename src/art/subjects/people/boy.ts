import { subject } from '../kit.js';
import { complexion, features, head, shoulders, sideburn, sitting } from './portrait-parts.js';

export const boy = subject({
  id: 'boy',
  title: 'Boy in a cap',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, cut, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen, -1);
    shoulders(pen, oneOf(['green', 'navy', 'orange']));
    head(pen, skin);
    sideburn(pen, hair);
    features(pen);
    // The cap, its button and its peak
    const cloth = oneOf(['red', 'blue']);
    fill(cloth).poly('M 4 9 C 3.6 -1.2 20.4 -1.2 20 9').box(11, 0, 13, 2);
    cut('white').oval(15, 4.6, 1.4);
    fill(cloth).solid().poly(`M 10 9 Q 18 5.6 26 ${oneOf([7, 8])} L 26 9.6`);
  },
});
