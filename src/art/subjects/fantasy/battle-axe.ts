import { subject } from '../kit.js';

export const battleAxe = subject({
  id: 'battle-axe',
  title: 'Battle axe',
  setting: 'plain',
  leastSide: 13,
  draw({ at, frame }) {
    frame(0, 0, 15, 15);
    const axe = at(7.5, 0);
    axe.fill('brown').solid().box(-0.5, 0, 0.5, 15).box(-1.5, 13, 1.5, 15);
    axe.fill('grey').solid().both().poly('M 0 4 Q 3.6 4 4.4 0 C 8.6 2 8.6 9 4.4 11 Q 3.6 7 0 7');
  },
  sprites: {
    key: { e: 'grey', u: 'brown' },
    blocks: [`
      ..e.uu.e..  ...uu..ee.
      .ee.uu.ee.  ...uu.eeee
      eeeeuueeee  .eeuueeeee
      eeeeuueeee  .eeuueeeee
      eeeeuueeee  ...uu.eeee
      .ee.uu.ee.  ...uu..ee.
      ..e.uu.e..  ...uu.....
      ....uu....  ...uu.....
      ....uu....  ...uu.....
      ....uu....  ...uu.....
    `],
  },
});
