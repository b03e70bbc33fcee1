import { subject } from '../kit.js';
import { smile } from './sea-parts.js';

export const spider = subject({
  id: 'spider',
  title: 'Spider',
  setting: 'plain',
  leastSide: 14,
  dealtFrom: 13,
  themes: ['halloween'],
  draw({ fill, eye, vary, oneOf }) {
    const knee = vary(6, 7.2);
    fill('grey').solid().both().line(0.8, [0, vary(-2, 0), 0, 6]);
    fill(oneOf(['black', 'purple', 'brown'])).solid().both().oval(0, 9, 3.4, 4).oval(0, 14, 2.9, 2.6);
    const legs = fill('slate').solid().both().line(1.3, [2, 7, knee - 0.5, 4, knee - 0.5, 0.5])
      .line(1.3, [2, 9.5, 9.5, 8, 10, 4.5]);
    legs.line(1.3, [2, 11.5, 9.5, 12, 10, 16]).line(1.3, [2, 14, knee - 0.5, 16, knee - 0.5, 20]);
    eye(1.1, 13.8, 0.45).both();
  },
  detailed({ fill, pale, eye, at, chance, oneOf }) {
    const coat = oneOf(['purple', 'orange']);
    fill('grey').solid().line(1, [0, -1, 0, 6])
      .line(1.8, [-oneOf([8, 12]), -1, oneOf([2, 4]), -1]); // thread, from a twig
    for (const [lift, flip] of [[0, false], [oneOf([1.5, 2.5]), true]] as const) {
      const legs = at(0, lift - 1, { flip }).fill('black').line(1.8, 'M 4 9 Q 9 7.5 8.5 3.5');
      legs.line(1.8, 'M 5 12.5 Q 12 12.5 12 8').line(1.8, 'M 5 15.5 Q 12 15 12 19.5')
        .line(1.8, 'M 3 17 Q 8.5 19 8 23.5');
    }
    (chance(0.6) ? pale : fill)(coat).oval(0, 13, 7.4, 7.6);
    eye(2.8, 11.3, 1.15).both();
    smile(at(0, 0), 15, 3.2);
  },
  sprites: {
    key: { a: 'slate', k: 'black', w: 'white' },
    blocks: [`
      .k......k.
      .k..kk..k.
      .kk.kk.kk.
      1..kkkk..1
      kkkkkkkkkk
      ...kkkk...
      kkkkkkkkkk
      k..kWWk..k
      ..kk..kk..
      .2k....k2.
    `, `
      .......a.......
      ...k...a...k...
      ...k...a...k...
      k..kk.kkk.kk..k
      k...kkkkkkk...k
      kk..kkkkkkk..kk
      .kkkkkkkkkkkkk.
      ....kWWkWWk....
      .kkkkWkkkWkkkk.
      kk..kkkkkkk..kk
      k..kkkkkkkkk..k
      k.kk..kkk..kk.k
      1.k.........k.1
      ..k.........k..
      ..kk.......kk..
    `],
  },
});
