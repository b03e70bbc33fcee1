import { arc, subject } from '../kit.js';
import { beard, clothes, eyes, head, sitting } from './portrait-parts.js';

export const viking = subject({
  id: 'viking',
  title: 'Viking',
  setting: 'plain',
  leastSide: 15,
  draw({ fill, cut }) {
    fill('sand').both().curve(3, [5, 7, 9.6, 5.6, 9, 0], 0.9);
    fill('grey').poly(arc(0, 9, 6.4, 6.6, -0.25, 0.25));
    fill('orange').both().poly([0, 9, 6.4, 9, 6.6, 16, 4, 19, 0, 22]);
    cut('skin').box(-4.8, 9.4, 4.8, 13.4).box(-1.6, 15.6, 1.6, 16.8);
    fill('black').both().oval(2.7, 11.2, 0.8);
    fill('grey').box(-0.7, 9, 0.7, 12);
  },
  detailed(pen) {
    const { at, chance, oneOf } = pen;
    sitting(pen);
    const hair = oneOf(['orange', 'brick', 'gold']);
    if (chance(0.3)) clothes(pen, oneOf(['brown', 'pine']), 'blouse');
    head(pen, 'skin');
    eyes(pen, 'round');
    beard(pen, hair, oneOf([24, 26]));
    // Horns, helmet and rim
    const helmet = at(12.5, 0);
    helmet.fill('sand').solid().both().poly(`M 6 4.6 Q 10 5 ${oneOf([9.6, 11])} -0.4 C 13.6 4 12 8.4 7 8.6`);
    helmet.fill('grey').both().poly('M 0 1.6 Q 7.4 1.6 7.6 9 L 0 9');
    helmet.cut('slate').box(-5.5, 6, 5.5, 7);
  },
  sprites: {
    key: { e: 'grey', h: 'sand', j: 'skin', o: 'orange' },
    blocks: [`
      h........h
      h...ee...h
      hh.eeee.hh
      .heeeeeeh.
      ..eeeeee..
      ..oJJJJo..
      ..oJooJo..
      .1oooooo1.
      ..oooooo..
      ...2oo2...
    `],
  },
});
