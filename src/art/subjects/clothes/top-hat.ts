import { subject } from '../kit.js';

export const topHat = subject({
  id: 'top-hat',
  title: 'Top hat',
  setting: 'plain',
  leastSide: 14,
  draw({ fill, cut, vary, oneOf }) {
    const crown = vary(5.4, 6.8);
    const band = vary(10.5, 12);
    const top = vary(0, 4);
    fill(oneOf(['black', 'navy', 'purple'])).both().poly([0, top, crown, top, 5.4, 16, 0, 16])
      .line(2.4, [0, 16, 8, 16, vary(8.5, 10.5), vary(14.5, 16)]);
    cut('red').both().box(0, band, 4.2, band + 2.2);
    cut('silver').from(vary(12, 22)).line(0.8, [-3.2, top + 2.3, -3, 8.5]);
  },
  sprites: {
    key: { k: 'black', r: 'red' },
    blocks: [`
      .kkk.  .kkk.
      .kkk.  .kkk.
      .kkk.  .kRk.
      1rrr2  1kkk1
      kkkkk  kkkkk
    `, `
      ..kkkkkk..
      ..kkkkkk..
      ..kkkkkk..
      ..kkkkkk..
      ..kkkkkk..
      ..kRRRRk..
      1.kkkkkk.2
      kkkkkkkkkk
      .kkkkkkkk.
    `],
  },
});
