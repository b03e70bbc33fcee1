import { subject } from '../kit.js';
import { smallWheel, smoke, wheel } from './parts.js';

export const steamTrain = subject({
  id: 'steam-train',
  title: 'Steam train',
  setting: 'road',
  leastSide: 15,
  draw(pen) {
    const { fill, cut, frame, oneOf } = pen;
    frame(0, 0, 15, 15);
    fill(oneOf(['red', 'pine', 'navy'])).solid().box(1, 3, 6, 12).box(6, 7, 14, 12).box(7, 6, 9, 7).box(14, 8, 15, 10);
    fill('black').box(0, 2, 7, 3).box(11, 4, 13, 7).box(10, 3, 14, 5);
    fill('silver').solid().box(8, 0, 12, 1).box(10, 1, 13, 2);
    cut('yellow').box(2, 4, 5, 7);
    smallWheel(pen, 3.5, 12.5);
    for (const x of [8.5, 12.5]) fill('black').oval(x, 13.5, 1.5);
    cut('silver').oval(8.5, 13.5, 0.5).oval(12.5, 13.5, 0.5);
  },
  detailed(pen) {
    const { fill, part, cut, at, vary, oneOf } = pen;
    const paint = oneOf(['red', 'green', 'blue']);
    smoke(at(19, 6, { scale: vary(0.9, 1) }));
    // funnel, dome and cowcatcher
    fill('black').poly([16, 6.5, 22, 6.5, 20.5, 9, 20.5, 13, 17.5, 13, 17.5, 9]).poly([21, 18, 25, 24, 21, 24]);
    fill('gold').solid().oval(12.5, 12, 1.5, 2.5);
    // boiler and cab
    fill(paint).poly('M 7 12 L 21 12 C 24.5 13 24.5 18 21 19 L 7 19');
    part(paint).box(1, 8, 9, 19);
    fill('black').box(0, 7, 10, 9);
    cut('navy').box(3, 10.5, 7, 14);
    wheel(pen, 5.5, 20.5, 4.5);
    for (const x of [13, 18.5]) wheel(pen, x, 22, 2.7);
  },
  sprites: {
    key: { k: 'black', r: 'red', s: 'silver', y: 'yellow' },
    blocks: [`
      .....1.
      rrr..k.
      rYr..k.
      rrrrrrr
      rrrrrrr
      kk.k.k2
    `, `
      ...sssss..
      .......s..
      kkkkk.....
      rYYr..kkk.
      rYYr...k..
      rrrrrrrrr.
      rrrrrrrrrr
      kkkrrrrrr.
      kSk.kk.kk.
      kkk.kk.kk.
    `, `
      ....ssssss.....
      ...ssssssss....
      .........sss...
      kkkkkkk........
      .rrrrr...kkkkk.
      .rYYYr....kkk..
      .rYYYr.r..kkk..
      .rYYYrrrrrrrrr.
      .rrrrrrrrrrrrrr
      .rrrrrrrrrrrrrr
      .rkkkrrrrrrrrr.
      .kkSkk..k...k..
      .kSSSk.kkk.kkk.
      .kkSkk.kSk.kSk.
      ..kkk..kkk.kkk.
    `],
  },
});
