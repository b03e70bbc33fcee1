import { subject } from '../kit.js';

export const fountain = subject({
  id: 'fountain',
  title: 'Fountain',
  setting: 'land',
  leastSide: 15,
  dealtFrom: 13,
  draw({ at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const fountain = at(7.5, 0);
    fountain.fill('blue').solid().both().line(1.1, 'M 0 6 C 0 -1.5 6 -1.5 6 5').line(1, [6, 5, 6, 7]);
    fountain.fill(oneOf(['grey', 'tan'])).solid().both().box(0, 6, 3.5, 8).box(0, 8, 2.5, 9).box(0, 9, 0.5, 12)
      .box(0, 11, 7.5, 13).box(0, 13, 6.5, 15);
  },
  sprites: {
    key: { b: 'blue', s: ['grey', 'tan'] },
    blocks: [`
      .bbb..bbb.
      bb.bbbb.bb
      b...bb...b
      b...bb...b
      ..ssssss..
      1..ssss..1
      ....ss....
      ssssssssss
      .ssssssss.
      .ssssssss.
    `],
  },
});
