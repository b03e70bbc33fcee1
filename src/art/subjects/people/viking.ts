import { subject } from '../kit.js';
import { smallBeard, smallHead } from './icon-parts.js';
import { beard, clothes, eyes, head, sitting } from './portrait-parts.js';

export const viking = subject({
  id: 'viking',
  title: 'Viking',
  setting: 'plain',
  leastSide: 15,
  dealtFrom: 13,
  draw(pen) {
    const { at, oneOf } = pen;
    smallHead(pen, 'skin');
    smallBeard(pen, oneOf(['orange', 'brick']));
    const helmet = at(7.5, 0);
    helmet.fill('sand').solid().both().poly([4, 3.4, 5.6, 3, 6.6, 0, 7.6, 0, 7.6, 3.6, 5.6, 5.4, 4, 5.4]);
    helmet.fill('grey').solid().both().poly('M 0 1 Q 4.6 1 5 6 L 0 6');
    helmet.cut('slate').box(-3.5, 4, 3.5, 5);
  },
  detailed(pen) {
    const { at, oneOf } = pen;
    sitting(pen);
    const hair = oneOf(['orange', 'brick', 'gold']);
    clothes(pen, oneOf(['brown', 'pine']), 'jacket', 'none');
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
    key: { e: 'grey', h: 'sand', j: 'skin', k: 'black', o: 'orange' },
    blocks: [`
      h........h
      h...ee...h
      hh.eeee.hh
      .heeeeeeh.
      .eeeeeeee.
      .oJkJJkJo.
      .oJJJJJJo.
      .oooooooo.
      ..ooJJoo..
      ...oooo...
    `],
  },
});
