import { subject } from '../kit.js';

export const heart = subject({
  id: 'heart',
  title: 'Heart',
  setting: 'plain',
  leastSide: 14,
  detailedFrom: 20,
  themes: ['valentine'],
  draw({ fill, cut, oneOf }) {
    const paint = oneOf(['red', 'red', 'pink', 'purple']);
    fill(paint).both().poly('M 0 3 C 1.5 -1.5 7.5 -0.6 7.5 4.4 C 7.5 8 3 11 0 14.5');
    cut('blush').line(1, oneOf(['M -3.6 2.8 Q -5.2 3.2 -4.8 5.6', 'M 3.6 2.8 Q 5.2 3.2 4.8 5.6']));
  },
  detailed({ at, oneOf, vary }) {
    const paint = oneOf(['red', 'purple']);
    // the arrow, with its head and feathers
    const arrow = at(0, 12, { turns: -0.125 });
    arrow.fill('brown').solid().line(vary(1.8, 2.4), [-14, 0, 14, 0]).poly([12.6, -3.8, 17, 0, 12.6, 3.8]);
    arrow.fill('gold').solid().poly([-16.4, -3, -13.6, -3, -10.6, 0, -13.6, 3, -16.4, 3, -15, 0]);
    const heart = at(vary(-1.6, -0.8), 13, { scale: vary(1, 1.1) });
    const outline = 'M 0 -4.6 C 2 -10 9.6 -9 9.6 -2.6 C 9.6 2.4 4 6 0 10.4';
    heart.fill(paint).solid().both().poly(outline);
    // a heart within the heart
    heart.at(0, 0.6, { scale: vary(0.56, 0.7) }).pale('blush').both().poly(outline);
  },
  sprites: {
    key: { i: 'pink', r: 'red', w: 'white' },
    blocks: [`
      .r.r. rr.rr .r.r. rr.rr
      rrrrr rrrrr rrrrr rIrIr
      rrrrr 1rrr1 rIrrr rIIIr
      .rrr. .rrr. .rrr. .rIr.
      ..r.. ..r.. ..r.. ..r..
    `, `
      .rr.rr. .rr.rr. .rr.rr.
      rrrrrrr rIrrrrr rIIrIIr
      rrrrrrr rIrrrrr rIIIIIr
      1rrrrr1 1rrrrr1 .rIIIr.
      .rrrrr. .rrrrr. ..rIr..
      ..rrr.. ..rrr.. ...r...
      ...r... ...r... .......
    `, `
      .rrr..rrr. rrrr..rrrr .rrr..rrr. .rrr..rr..
      rrrrrrrrrr rrrrrrrrrr rrrrrrrrrr rrrrrrrrrr
      rWWrrrrrrr rWWWrrWWWr rWWrrrrrrr rWWrrrrrrr
      rWrrrrrrrr rWWWWWWWWr rWWrrrrrrr rWrrrrrrrr
      rrrrrrrrrr rrWWWWWWrr rrrrrrrrrr rrrrrrrrrr
      .rrrrrrrr. .rrWWWWrr. rrrrrrrrr. .rrrrrrrr.
      ..rrrrrr.. ..rrWWrr.. ..rrrrrr.. ..rrrrrr..
      ...rrrr... ...rrrr... ...rrrr... ...rrrrr..
      ....rr.... ....rr.... ....rr.... ....rr....
    `, `
      ..rrrr...rrrr.. ..rrrr...rrrr..
      .rrrrrr.rrrrrr. .rrrrrr.rrrrrr.
      rrWWrrrrrrrrrrr rrrIIrrrrrIIrrr
      rWWrrrrrrrrrrrr rrIIIIrrrIIIIrr
      rWrrrrrrrrrrrrr rrIIIIIrIIIIIrr
      rrrrrrrrrrrrrrr rrIIIIIIIIIIIrr
      rrrrrrrrrrrrrrr rrIIIIIIIIIIIrr
      .rrrrrrrrrrrrr. .rrIIIIIIIIIrr.
      .rrrrrrrrrrrrr. .rrrIIIIIIIrrr.
      ..rrrrrrrrrrr.. ..rrrIIIIIrrr..
      ...rrrrrrrrr... ...rrrIIIrrr...
      ....rrrrrrr.... ....rrrIrrr....
      .....rrrrr..... .....rrrrr.....
      ......rrr...... ......rrr......
      .......r....... ...............
    `],
  },
});
