import { subject } from '../kit.js';
import { smallHead, smallMoustache } from './icon-parts.js';
import { bust, complexion, eyes, head, lined, moustache, sideburn } from './portrait-parts.js';

export const chef = subject({
  id: 'chef',
  title: 'Chef',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  draw(pen) {
    const { at } = pen;
    const { skin, hair } = complexion(pen);
    smallMoustache(smallHead(pen, skin, hair), hair);
    const hat = at(7.5, 0);
    lined(hat, 'white', [0, 0.5, 2, 0.5, 3, 1.5, 6, 1.5, 7, 2.5, 7, 3.5, 6, 4.5, 5, 4.5, 5, 5.5, 0, 5.5]);
    hat.fill('grey').solid().both().box(0, 5, 5.5, 6).line(0.8, [2, 3.5, 2, 5]);
  },
  detailed(pen) {
    const { pale, cut, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    bust(pen, oneOf(['red', 'navy']), 'none', 'jacket', 'shirt');
    head(pen, skin);
    sideburn(pen, hair);
    eyes(pen, 'round');
    moustache(pen, hair);
    // The hat's puffs and pleats
    pale('white', 'grey').oval(5.5, 3.5, 3.5, 3).oval(12.5, 3, 4.5, 3).oval(19.5, 3.5, 3.5, 3).box(5, 4, 20, 9);
    cut('grey').line(0.8, [9.5, oneOf([4.5, 5.5]), 9.5, 8]).line(0.8, [15.5, oneOf([4.5, 5.5]), 15.5, 8]);
  },
});
