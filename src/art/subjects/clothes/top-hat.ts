import { subject } from '../kit.js';

export const topHat = subject({
  id: 'top-hat',
  title: 'Top hat',
  setting: 'plain',
  leastSide: 14,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['black', 'navy', 'purple'])).solid().both().poly([0, 0, 5.4, 0, 4.4, 12, 0, 12])
      .line(2, 'M 0 13 Q 6 13 6.6 11');
    cut('red').both().box(0, 9, 3.5, 11);
    cut('silver').box(-3.5, 2, -2.5, 7);
  },
  detailed({ fill, part, cut, at, oneOf }) {
    const rabbit = at(0, 11);
    // ears, one of them bent
    rabbit.pale('white', 'grey').leaf(-2, -1, -5.6, -13, 5)
      .poly(oneOf(['M 0.6 -3 C 0 -12 7 -14 11.4 -6.6 Q 7 -6 5.6 -7.6 L 4.6 -2',
        'M 0.6 -3 Q 2 -11 9 -11.6 Q 9.6 -5 4.6 -2']));
    rabbit.pale('white', 'grey').oval(0, 0.4, 6.4, 5.2);
    rabbit.fill('black').both().box(2, -1.6, 3, 0.4);
    rabbit.fill('pink').solid().both().poly([0, 1, 1.5, 1, 0, 3]);
    // the hat stands on its crown
    fill(oneOf(['black', 'navy'])).solid().both().poly([0, 16, 6.2, 16, 7, 26, 0, 26]);
    cut('red').both().box(0, 18, 5.4, 20);
    part('black').both().line(2, 'M 0 16 L 7 16 Q 10 16 10.6 17.6');
  },
  sprites: {
    key: { k: 'black', r: 'red', v: 'silver', w: 'white' },
    blocks: [`
      .kkk. .kkk.
      .kkk. .kkk.
      .kkk. .kRk.
      1rrr2 1kkk1
      kkkkk kkkkk
    `, `
      ..kkkkkk..
      ..kkkkkk..
      ..kkkkkk..
      ..kkkkkk..
      ..kkkkkk..
      ..kRRRRk..
      k.kkkkkk.k
      kkkkkkkkkk
      .kkkkkkkk.
    `, `
      ..kkkkkk..
      ..kWkkkk..
      ..kWkkkk..
      ..kWkkkk..
      ..kkkkkk..
      ..kRRRRk..
      1.kkkkkk.1
      kkkkkkkkkk
      .kkkkkkkk.
      ..........
    `, `
      ...............
      ..kkkkkkkkkkk..
      ..kkkkkkkkkkk..
      ...kVkkkkkkk...
      ...kVkkkkkkk...
      ...kVkkkkkkk...
      ...kVkkkkkkk...
      ...kkkkkkkkk...
      ...kkkkkkkkk...
      ...kRRRRRRRk...
      kk.kRRRRRRRk.kk
      kkkkkkkkkkkkkkk
      .kkkkkkkkkkkkk.
      ...kkkkkkkkk...
      ...............
    `],
  },
});
