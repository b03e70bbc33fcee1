import { BRIGHT, subject } from '../kit.js';

export const dress = subject({
  id: 'dress',
  title: 'Dress',
  setting: 'plain',
  leastSide: 13,
  detailedFrom: 20,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(BRIGHT)).solid().both().box(1.5, 0, 2.5, 3)
      .poly('M 0 3 L 2 1.6 L 3.6 2.6 L 2.4 6.4 Q 6 9 7.4 14 Q 4 15 0 15');
    cut('yellow').both().box(0, 6, 1.5, 7).line(1, [2, 10, 3, 13]);
  },
  detailed({ fill, pale, cut, oneOf, vary }) {
    const [cloth, trim] = oneOf([['pink', 'purple'], ['yellow', 'red'], ['azure', 'navy'], ['white', 'teal']]);
    const swing = vary(1.2, 3);
    const hem = `M ${swing - 11} 21.4 Q ${swing} 26.4 ${swing + 10.6} ${vary(18, 20)}`;
    // the skirt swings to one side
    pale(cloth).poly(`${hem} Q 9 12.6 3.4 10 L -3.4 10 Q -8 14 ${swing - 11} 21.4`);
    fill(trim).solid().line(oneOf([2, 3]), hem);
    fill(trim).solid().line(1.1, `M -1.6 16 L ${swing - 4} 23`).line(1.1, `M 3 15.6 L ${swing + 4} 22`);
    // sleeves, bodice and sash
    fill(trim).solid().both().poly('M 0 3.6 Q 2.4 3.4 2.6 0 L 5 0 Q 8 1 8.6 4.4 L 6 5.6 L 4.6 4.6 L 3.2 11 L 0 11');
    cut('gold').both().box(0, 8, 2.4, 9.4);
  },
  sprites: {
    key: { w: 'white', x: BRIGHT, y: 'yellow' },
    blocks: [`
      ..x.x..
      ..xxx..
      ...x...
      ..xxx..
      .xxxxx.
      1xxxxx1
      xxxxxxx
    `, `
      ..x.x.x.. ...x..x...
      ..x.x.x.. ...x..x...
      ..xxxxx.. ...xxxx...
      ...xxx... ...xxxx...
      ...xxx... ....xx....
      ..xxxxx.. ...xxxx...
      .xxxxxxx. ..xxxxxx..
      .xxxxxxx. ..xxxxxx..
      xxxxxxxxx .xxxxxxxx.
      .xxxxxxx. .xxxxxxxx.
    `, `
      ....xx...xx.... .....x...x.....
      ...xxx...xxx... .....x...x.....
      ..xxxxx.xxxxx.. ....xxx.xxx....
      ..xxxxxxxxxxx.. ....xxxxxxx....
      ....xxxxxxx.... ....xxxxxxx....
      .....xxxxx..... .....xxxxx.....
      .....xYYYx..... .....xxxxx.....
      ....xxxxxxx.... ....xxWWWxx....
      ...xxxxxxxxx... ...xxWWWWWxx...
      ..xxxxxxxxxxx.. ..xxWWWWWWWxx..
      ..xxxxxxxxxxx.. ..xWWWWWWWWWx..
      .xxxxxxxxxxxxx. .xxWWWWWWWWWxx.
      .xWWWWWWWWWWWx. .xWWxWWxWWxWWx.
      xxxxxxxxxxxxxxx xxxxxxxxxxxxxxx
      .xxxxxxxxxxxxx. .xxxxxxxxxxxxx.
    `],
  },
});
