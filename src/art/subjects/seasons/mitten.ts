import { BRIGHT, subject } from '../kit.js';

export const mitten = subject({
  id: 'mitten',
  title: 'Mitten',
  setting: 'plain',
  leastSide: 14,
  detailedFrom: 20,
  season: { from: '12-01', to: '02-28' },
  themes: ['winter', 'clothes'],
  draw({ fill, cut, oneOf }) {
    fill(oneOf(BRIGHT)).poly('M 2 11 C -1 4 1 0 5 0 C 8 0 9.6 3 9.4 6 C 12 2.4 15 5 12.6 8 L 9.4 11.6');
    fill('slate').solid().box(1.4, 11, 10.4, 15);
    cut('white').box(3, 12, 4, 14).box(5.4, 12, 6.4, 14).box(7.8, 12, 8.8, 14);
  },
  detailed({ at, oneOf }) {
    const mitten = at(12, 12);
    const wool = oneOf(['red', 'azure', 'pink']);
    const hand = 'M -6.5 8 C -11 -4 -8 -12.5 -1.5 -12.5 C 4 -12.5 6 -7 5.6 -2 C 10 -8 14 -3 10 2 L 5 8';
    mitten.fill('navy').solid().poly(hand); // shade
    mitten.at(0.8, 0, { scale: oneOf([0.92, 1]) }).fill(wool).poly(hand);
    mitten.part('navy').solid().box(-7.5, 7, 6.5, 13); // cuff
    for (const x of [-4.5, -0.5, 3.5]) mitten.cut('white').box(x - 0.6, 8.4, x + 0.6, 11.6);
    mitten.at(-0.6, -3).cut('navy').both().poly('M 0 5 C -8 -1 -3 -6 0 -1.6'); // heart
  },
  sprites: {
    key: { k: 'slate', m: BRIGHT, w: 'white' },
    blocks: [`
      .mmmm.....  ...mmm....  ....mmm...
      mmmmmm....  ..mmmmm...  ...mmmmm..
      mmmmmm....  ..mmmmm...  ...mmWmm..
      mmmmmm.mm.  ..mmmmm.mm  mm.mWWWm..
      mmmmmm.mm.  ..mmmmmmmm  mm.mmWmm..
      mmmmmmmmm.  ..mmmmmmm.  .mmmmmmm..
      mmmmmmmm..  ..mmmmmm..  ..mmmmmm..
      .kkkkkk...  ..kWWWk...  ...kWWWk..
      .kWWWWk...  ..kWWWk...  ...kkkkk..
      .kkkkkk...  ..kkkkk...  ...kkkkk..
    `, `
      ...mmmm........ ...mmmm........
      .mmmmmmmm...... .mmmWWmmm......
      .mmmmmmmm...... .mWWWWWWm......
      mmmmmmmmmm..... mmWWWWWWmm.....
      mmWWmWWmmm..mm. mWWWWWWWWm.mmm.
      mmWWWWWmmm.mmm. mWkkWkkWWmmmWm.
      mmWWWWWmmmmmmm. mWkkkkkWWmmWWm.
      mmmWWWmmmmmmmm. mWWkkkWWWWWWmm.
      mmmmWmmmmmmmm.. mWWWkWWWWWWmm..
      .mmmmmmmmmmm... mmWWWWWWWWmm...
      .mmmmmmmmmm.... .mmWWWWWWmm....
      .kWWWWWWWk..... .kkkkkkkkk.....
      .kkkkkkkkk..... .kWkWkWkWk.....
      .kkkkkkkkk..... .kWkWkWkWk.....
      .kkkkkkkkk..... .kkkkkkkkk.....
    `],
  },
});
