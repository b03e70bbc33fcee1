import { subject } from '../kit.js';

export const tooth = subject({
  id: 'tooth',
  title: 'Tooth',
  setting: 'plain',
  leastSide: 12,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['silver', 'azure'])).both().oval(4, 5, 5, 5)
      .poly([0, 3, 8.8, 6, 7.4, 13, 6, 20, 3.6, 20, 2, 13.4, 0, 12.4]);
    cut('white').from(18).curve(1, [-5.4, 8, -5.4, 4.6, -3.4, 4]);
  },
  sprites: {
    key: { s: 'silver', w: 'white' },
    blocks: [`
      .sss..sss.  .sss..sss.
      ssssssssss  ssssssssss
      sWssssssss  sWssssssss
      sWssssssss  sWssssssss
      ssssssssss  ssssssssss
      .ssssssss.  ssssssssss
      .ssssssss.  .ssssssss.
      .sss..sss.  .sss..sss.
      .sss..sss.  .sss..sss.
      .ss....ss.  ..s....s..
    `],
  },
});
