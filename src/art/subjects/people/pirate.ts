import { subject } from '../kit.js';
import { smallHead, smallSmile } from './icon-parts.js';
import { beard, clothes, complexion, fine, head, mouth, sitting } from './portrait-parts.js';

export const pirate = subject({
  id: 'pirate',
  title: 'Pirate',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 23,
  draw(pen) {
    const { fill, at, oneOf } = pen;
    const { skin } = complexion(pen);
    smallSmile(smallHead(pen, skin));
    // The patch on its strap, and a hat with a skull
    fill('black').box(8, 6, 11, 9).box(10, 7, 13, 8);
    const hat = at(7.5, 0);
    hat.fill('black').both().poly([0, 0, 2.6, 0, 5, 3, 7.6, oneOf([2, 3]), 6, 6, 0, 6]);
    hat.cut('white').both().box(0, 1, 1.5, 3).box(0, 3, 0.5, 4);
  },
  detailed(pen) {
    const { fill, at, chance, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen);
    clothes(pen, oneOf(['navy', 'red']), 'none', 'shirt', 'shirt');
    head(pen, skin);
    if (chance(0.12)) beard(pen, hair, 25);
    else mouth(pen);
    // An eye, and the patch on its strap
    fill('black').oval(10, 12, 1).oval(15.5, 12.5, 2.4, 2).line(fine(pen), [12.5, 8.5, 15, 11])
      .line(0.9, [17, 12.5, 19.5, 12.5]);
    // A cocked hat with crossed bones
    const brim = oneOf([8, 9]);
    const hat = at(12.5, 0);
    hat.fill('black').both()
      .poly(`M 0 0 C 5 0 5 5 ${oneOf([9.6, 10.4, 11, 12.4])} ${oneOf([3, 5])} Q 10 ${brim} 7.6 ${brim} L 0 8`);
    hat.cut('white').both().line(0.8, [-2, 2.5, 2, 6.5]);
  },
});
