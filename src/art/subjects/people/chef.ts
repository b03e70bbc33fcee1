import { arc, subject } from '../kit.js';
import { clothes, complexion, eyes, head, moustache, sideburn, sitting } from './portrait-parts.js';

export const chef = subject({
  id: 'chef',
  title: 'Chef',
  setting: 'plain',
  leastSide: 16,
  detailedFrom: 20,
  draw({ fill, cut }) {
    fill('grey').both().oval(0, 3, 3.8, 3.6).oval(4.6, 4, 3.4).box(0, 5, 5.6, 11.4).oval(0, 14, 5.6, 5.4);
    cut('white').both().oval(0, 3, 2.5, 2.3).oval(4.6, 4, 2.1).box(0, 3.4, 4.3, 9.8);
    cut('skin').box(-4.3, 11.4, 4.3, 14).poly(arc(0, 13.8, 4.3, 4.2, 0.25, 0.75));
    fill('black').both().oval(1.9, 13.2, 0.8).box(0, 15.6, 1.6, 16.6);
    fill('red').both().poly([0, 21, 3, 19, 7.6, 20.4, 8, 23, 0, 23]);
    fill('brown').box(10, 9, 11.4, 23).oval(10.7, 8.6, 2, 3);
  },
  detailed(pen) {
    const { pale, cut, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen, oneOf([0, 1]));
    clothes(pen, oneOf(['red', 'navy']), 'scarf', 'blouse', 'collar');
    head(pen, skin);
    sideburn(pen, hair);
    eyes(pen, 'round');
    moustache(pen, hair);
    // The hat's puffs and pleats
    pale('white', 'grey').oval(5.5, 3.5, 3.5, 3).oval(12.5, 3, 4.5, 3).oval(19.5, 3.5, 3.5, 3).box(5, 4, 20, 9);
    cut('grey').line(0.8, [9.5, oneOf([4.5, 5.5]), 9.5, 8]).line(0.8, [15.5, oneOf([4.5, 5.5]), 15.5, 8]);
  },
});
