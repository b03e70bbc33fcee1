import { arc, subject } from '../kit.js';
import { cloud } from './parts.js';

export const rainbow = subject({
  id: 'rainbow',
  title: 'Rainbow',
  setting: 'plain',
  leastSide: 16,
  dealtFrom: 13,
  themes: ['spring'],
  draw({ fill, vary }) {
    const rise = vary(12, 14);
    for (const [at, band] of (['red', 'gold', 'blue'] as const).entries()) {
      fill(band).both().line(1.6, arc(0, 15, 10 - at * 3, rise - at * 3.2, 0, 0.25));
    }
    fill('white').both().oval(7, 16.6, 4.4, 2.2);
  },
  detailed({ at, frame, vary, oneOf }) {
    frame(0, 0, 25, 23);
    const rise = vary(0.3, 1);
    for (const [band, radius] of [['red', 11], ['gold', 7.5], ['blue', 4]] as const) {
      at(12.5, 0).fill(band).solid().both().line(2, [...arc(0, 13, radius, radius + rise, 0, 0.25), radius, 18]);
    }
    // A cloud at each foot
    cloud(at(vary(5.6, 6), oneOf([21, 22, 23]), { scale: 0.95 }));
    cloud(at(vary(19, 19.4), oneOf([21, 23]), { scale: 0.95 }));
  },
  sprites: {
    key: { b: 'blue', d: 'gold', e: 'silver', r: 'red', w: 'white' },
    blocks: [`
      ..rrrrrr..
      .rr....rr.
      rr.dddd.rr
      r.dd..dd.r
      r.d....d.r
      r.d.bb.d.r
      r.d.bb.d.r
      1.2.33.2.1
    `, `
      .....rrrrr.....
      ...rrrrrrrrr...
      ..rrr.....rrr..
      .rr..ddddd..rr.
      .rr.dd...dd.rr.
      rr.dd.bbb.dd.rr
      rr.d.bb.bb.d.rr
      rr.d.b...b.d.rr
      rr.d.b...b.d.rr
      .eeee.....eeee.
      eeWWee...eeWWee
      eWWWWe...eWWWWe
      .eeee.....eeee.
    `],
  },
});
