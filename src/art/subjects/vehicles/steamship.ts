import { subject } from '../kit.js';
import { smoke, waves } from './parts.js';

export const steamship = subject({
  id: 'steamship',
  title: 'Steamship',
  setting: 'sea',
  leastSide: 14,
  style: 'ship',
  draw({ fill, cut, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill(oneOf(['red', 'orange'])).solid().box(4, 3, 6, 7).box(8, 3, 10, 7);
    fill('silver').solid().line(1.1, [8.5, 1.5, 7, 0.5, 2, 0.5]);
    fill('grey').solid().box(2, 6, 12, 10);
    cut('sky').panes(3, 7, 11, 9, 2);
    fill('navy').solid().poly([0, 10, 15.4, 10, 12, 15, 2, 15]);
    cut('yellow').panes(3, 12, 12, 13, 1);
  },
  detailed(pen) {
    const { fill, cut, at, frame, vary, oneOf } = pen;
    frame(0, 0, 25, 25);
    const paint = oneOf(['red', 'orange']);
    smoke(at(15, 6, { scale: 0.88 }));
    // raked funnels
    for (const x of [7, 13]) fill(paint).solid().poly([x - 0.6, 6.6, x + 2.6, 6.6, x + 3.4, 12, x, 12]);
    // decks
    fill('grey').solid().poly([3, 16, 5, 11, 18, 11, 21, 16]);
    cut('sky').panes(6, 12.4, 18, 14.4, 2);
    fill('navy').poly(`M 0.5 15.5 L 16 15.5 L 25 ${vary(13, 15)} Q 23 19 20.5 22 L 4 22 Q 1.5 19 0.5 15.5`);
    cut('gold').panes(5, 17.6, 20, 19, 1);
    waves(pen, 21);
  },
  sprites: {
    key: { b: 'blue', e: 'grey', n: 'navy', r: 'red', s: 'silver', w: 'white' },
    blocks: [`
      .sssss.... ....eee... ....eee...
      .....ss... ...ee..... ...ee.....
      .......... ...rr..... ...rr.....
      .....rr... ...rr..... ...rr.....
      .....rr... .nnnnnn... .nnnnn....
      ..eeeeeee. .nWnWnn... .nWnWnn...
      ..eWeWeWe. nnnnnnnnnn nnnnnnnnnn
      nnnnnnnnnn nnnnnnnnn. nnnnnnnnn.
      .nnnnnnnn. .nnnnnnn.. ..nnnnnn..
      ..nnnnnn.. ..nnnnn... ..nnnnn...
    `, `
      .sssss.........
      ..sssssss......
      .......sss.....
      ...............
      ....rr..rr.....
      ....rr..rr.....
      ...eeeeeeeee...
      ...eWeWeWeWe...
      ..eeeeeeeeee.nn
      nnnnnnnnnnnnnnn
      nnnWnWnWnWnWnn.
      .nnnnnnnnnnnnn.
      .nnnnnnnnnnnn..
      b..bb..bb..bb..
      bbbbbbbbbbbbbbb
    `],
  },
});
