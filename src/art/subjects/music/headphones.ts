import { BRIGHT, subject } from '../kit.js';

export const headphones = subject({
  id: 'headphones',
  title: 'Headphones',
  setting: 'plain',
  leastSide: 10,
  draw({ fill, cut, oneOf }) {
    const top = oneOf([7, 8]);
    fill('slate').solid().both().line(2, 'M 0 1 Q 6 1 6 8');
    fill(oneOf(BRIGHT)).solid().both().box(2.5, top, 5.5, 15).box(5.5, top + 1, 7.5, 14);
    cut('white').from(15).both().box(4.5, top + 2, 5.5, 13);
  },
  sprites: {
    key: { a: 'slate', x: BRIGHT },
    blocks: [`
      ...aaaa... ..aaaaaa..
      ..aa..aa.. .aa....aa.
      .aa....aa. aa......aa
      .a......a. a........a
      .a......a. a........a
      .ax....xa. a.xx..xx.a
      xxx....xxx xxxx..xxxx
      xxx....xxx xxxx..xxxx
      xxx....xxx .xxx..xxx.
      .xx....xx. ..xx..xx..
    `],
  },
});
