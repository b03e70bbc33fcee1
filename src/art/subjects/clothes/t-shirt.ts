import { BRIGHT, subject } from '../kit.js';

export const tShirt = subject({
  id: 't-shirt',
  title: 'T-shirt',
  setting: 'plain',
  leastSide: 13,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(BRIGHT)).both().poly('M 0 2.4 Q 2 2.4 2.2 0 L 4.4 0 L 8 4 L 6 6.6 L 4.5 5.4 L 4.5 14 L 0 14');
    if (oneOf([true, false])) cut('navy').both().box(0, 7, 3.5, 8).box(0, 10, 3.5, 11);
    else cut('navy').box(0.5, 5, 2.5, 7);
  },
  sprites: {
    key: { r: 'red', w: 'white', x: BRIGHT },
    blocks: [`
      xx.xx xx.xx .x.x.
      xxxxx xxxxx xxxxx
      1xxx1 .xWx. xxxxx
      .xxx. .xxx. .xxx.
      .xxx. .xxx. .xxx1
    `, `
      .xx.xx.
      xxxxxxx
      xxxxxxx
      .1xxx1.
      ..xxx..
      ..xxx..
    `, `
      ..xx..xx.. .xxx..xxx. .xxx..xxx. .xxx..xxx.
      .xxxxxxxx. xxWxxxxWxx xxxxxxxxxx xxWxxxxWxx
      xxxxxxxxxx xWWWWWWWWx xWWWxxWWWx xWWWxxWWWx
      xxxxxxxxxx xxxWWWWxxx xxxWWWWxxx xxxWWWWxxx
      x.xxxxxx.x ..xWWWWx.. ..xWWWWx.. ..xWWWWx..
      ..xxxxxx.. ..xWWWWx.. ..xWWWWx.. ..xWWWWx..
      ..xxxxxx.. ..xWWWWx.. ..xWWWWx.. ..xWWWWx..
      ..xxxxxx.. ..xWWWWx.. ..xWWWWx.. ..xWWWWx..
      ..xxxxxx.. ..xxxxxx.. ..xxxxxx.. ..xxxxxx..
    `, `
      ............... ...............
      ...xxx...xxx... ...xxx...xxx...
      .xxxxxx.xxxxxx. ..xxWxx.xxWxx..
      xxxxxxxxxxxxxxx .xxWWWxxxWWWxx.
      xxxxxxxxxxxxxxx xxWWWWWWWWWWWxx
      xxxxxxxxxxxxxxx xWWWWWWWWWWWWWx
      .x.xWWWWWWWx.x. xxxxWWrWrWWxxxx
      ...xxxxxxxxx... .xxxWrrrrrWxxx.
      ...xWWWWWWWx... ...xWrrrrrWx...
      ...xxxxxxxxx... ...xWWrrrWWx...
      ...xWWWWWWWx... ...xWWWrWWWx...
      ...xxxxxxxxx... ...xWWWWWWWx...
      ...xxxxxxxxx... ...xWWWWWWWx...
      ...xxxxxxxxx... ...xxxxxxxxx...
      ............... ...............
    `],
  },
});
