import { subject } from '../kit.js';
import { complexion, shoulders, sitting } from './portrait-parts.js';

export const baby = subject({
  id: 'baby',
  title: 'Baby',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, pale, at, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen);
    shoulders(pen, oneOf(['blue', 'pink', 'teal']));
    pale('white', 'grey').oval(12.5, 21, 6.5, 5);
    pale(skin).oval(12.5, 12.5, 9.5, 9).oval(2.5, 13.5, 2.4).oval(22.5, 13.5, 2.4);
    // One curl
    fill(hair).solid().line(1.6, oneOf(['M 11 6.6 C 16 7 16 1 11 1', 'M 13.6 7 C 9 6 10 1 15 1']));
    const face = at(oneOf([12.5, 13.5]), 0);
    face.fill('black').both().oval(4, 11.5, 1.4, 1.5);
    // Dummy
    face.fill('red').solid().oval(0, 16.5, 3.5, 2);
    face.cut('white').oval(0, 16.5, 0.6);
    face.fill('red').solid().ring(0.9, 0, 19, 2);
  },
});
