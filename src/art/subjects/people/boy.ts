import { subject } from '../kit.js';
import { clothes, complexion, features, head, sideburn, sitting } from './portrait-parts.js';

export const boy = subject({
  id: 'boy',
  title: 'Boy in a cap',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, cut, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen, -1);
    clothes(pen, oneOf(['green', 'navy', 'orange']), 'jersey', 'none', 'jacket', 'shirt');
    head(pen, skin);
    sideburn(pen, hair);
    features(pen);
    // The cap, its button and its peak
    const cloth = oneOf(['red', 'blue']);
    fill(cloth).poly('M 4 9 C 3.6 -1.2 20.4 -1.2 20 9').box(11, 0, 13, 2);
    cut('white').line(0.8, 'M 11.5 2.5 Q 9.5 4 9.5 6.5');
    fill(cloth).solid().poly(`M 10 9.2 Q 18 5.6 ${oneOf([25, 26])} 7.4 L 26 9.2`);
  },
});
