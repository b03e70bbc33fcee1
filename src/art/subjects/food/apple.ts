import { subject } from '../kit.js';
import { smile } from './parts.js';

export const apple = subject({
  id: 'apple',
  title: 'Apple',
  setting: 'plain',
  leastSide: 10,
  style: 'plant',
  themes: ['plants'],
  draw({ fill, cut, at, oneOf }) {
    const apple = at(7.5, 0);
    apple.fill('brown').solid().line(1.1, [0, 5, 0, 2, -1.4, 0.4]);
    apple.fill(oneOf(['red', 'lime'])).both().poly('M 0 5 C 5 2 8 6 7 10 Q 5 16.4 0 14.4');
    fill('green').solid().leaf(8, 3, 13.5, 0, 2.6);
    cut('brick').from(13).line(1.1, 'M 4.6 7 Q 3 7.4 3.4 10');
  },
  detailed({ fill, at, vary, chance, oneOf }) {
    fill('brown').solid().line(1.8, 'M 11.5 8 Q 11.5 3 9 1');
    const [skin, shade] = oneOf([['red', 'brick'], ['lime', 'green']]);
    const body = 'M 0 -7.5 C -9.5 -13 -13.5 -4 -10 4 Q -6.5 12 0 9 Q 6.5 12 10 4 C 13.5 -4 9.5 -13 0 -7.5';
    at(11.5, 15).fill(shade).solid().poly(body);
    const front = at(vary(12.2, 13.2), vary(13.8, 14.6), { scale: vary(0.84, 0.92) });
    (chance(0.75) ? front.pale(skin, shade) : front.fill(skin)).poly(body);
    fill('green').solid().leaf(11.5, 5, 22, 0, 5);
    smile(at(oneOf([12.5, 13.5]), oneOf([12, 13]), { scale: 1.1 }));
  },
  sprites: {
    key: { g: 'green', m: 'brick', r: 'red', u: 'brown', w: 'white' },
    blocks: [`
      ......ggg. ......ggg.
      ....uggg.. ....uggg..
      ....u..... ....uu....
      .rrrurrr.. .rrrurrr..
      rrrrrrrrr. rrrrrrrrr.
      rWrrrrrrr. rWrrrrrrr.
      rWrrrrrrr. rWrrrrrrr.
      rrWrrrrrr. rrrrrrrrr.
      .rrrrrrr.. .rrrrrrr..
      ..rr.rr... ..rr.rr...
    `, `
      .....uu...gggg. .....uu...gggg.
      ......uu.gggg.. ......uu.ggggg.
      .......ugggg... .......uggggg..
      ..rrrr.u.rrrr.. ..mmmm.u.mmmm..
      .rrrrrrurrrrrr. .mmRRmmummRRmm.
      rrrWWrrrrrrrrrr mmRRRRRmRRRRRmm
      rrWWrrrrrrrrrrr mRRmmRRRRRRRRmm
      rrWrrrrrrrrrrrr mRRmRRRRRRRRRmm
      rrWrrrrrrrrrrrr mRRmRRRRRRRRRmm
      rrrrrrrrrrrrrrr mRRRRRRRRRRRRmm
      rrrrrrrrrrrrrrr mmRRRRRRRRRRmmm
      .rrrrrrrrrrrrr. .mRRRRRRRRRRmm.
      .rrrrrrrrrrrrr. .mmRRRRRRRRmmm.
      ..rrrrrrrrrrr.. ..mmRRmmmmmmm..
      ...rrrr.rrrr... ...mmmm.mmmm...
    `],
  },
});
