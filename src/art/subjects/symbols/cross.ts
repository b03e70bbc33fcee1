import { subject } from '../kit.js';

export const cross = subject({
  id: 'cross',
  title: 'Cross',
  setting: 'plain',
  leastSide: 10,
  dealtFrom: 13,
  weight: 0.5,
  draw({ fill, oneOf }) {
    const arm = oneOf([2.5, 3.5]);
    fill('red').both().box(0, -7.5, arm, 7.5).box(0, -arm, 7.5, arm);
  },
  sprites: {
    key: { r: 'red' },
    blocks: [`
      .r.  r.r
      rrr  .r.
      .r.  r.r
    `, `
      ..r..  rr.rr
      ..r..  .rrr.
      rrrrr  ..r..
      ..r..  .rrr.
      ..r..  rr.rr
    `, `
      ..rrr..
      ..rrr..
      rrrrrrr
      rrrrrrr
      rrrrrrr
      ..rrr..
      ..rrr..
    `],
  },
});
