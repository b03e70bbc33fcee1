import { subject } from '../kit.js';
import { clothes, complexion, sitting } from './portrait-parts.js';

export const baby = subject({
  id: 'baby',
  title: 'Baby',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, pale, at, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen);
    clothes(pen, oneOf(['blue', 'pink', 'teal']), 'scarf', 'collar');
    at(12.5, 0).fill(skin).solid().both().oval(9.6, 13.5, 1.6, 2.4);
    pale(skin).oval(12.5, 12.5, 9.5, 9.5);
    // One curl
    fill(hair).solid().line(1.6, oneOf(['M 11 6.6 C 16 7 16 1 11 1', 'M 13.6 7 C 9 6 10 1 15 1']));
    const face = at(oneOf([12.5, 13.5]), 0);
    face.fill('black').both().oval(3.5, 11, 1);
    // Dummy
    face.fill('red').solid().oval(0, 16, 3.5, 1.4).box(-2.5, 16, 2.5, 20);
    face.cut('white').box(-1.5, 17.4, 1.5, 19);
  },
});
