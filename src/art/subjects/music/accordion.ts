import { subject } from '../kit.js';

export const accordion = subject({
  id: 'accordion',
  title: 'Accordion',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['red', 'blue'])).solid().box(0, 1, 5, 14).box(12, 2, 15, 13);
    fill('slate').solid().box(5, 2, 12, 13).box(6, 1, 7, 14).box(8, 1, 9, 14).box(10, 1, 11, 14);
    cut('cream').box(5, 3, 6, 12).box(7, 3, 8, 12).box(9, 3, 10, 12).box(11, 3, 12, 12);
    cut('white').panes(1, 2, 4, 13, 3, 1).panes(13, 4, 14, 11, 1);
  },
});
