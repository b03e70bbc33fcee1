import { subject } from '../kit.js';

export const onion = subject({
  id: 'onion',
  title: 'Onion',
  setting: 'plain',
  leastSide: 16,
  dealtFrom: 21,
  draw({ at, oneOf }) {
    const onion = at(0, 0);
    onion.fill('green').solid().leaf(0, 5, -3, -3, 2).leaf(0, 5, 5, -2, 2.2);
    onion.fill('tan').solid().both().line(1.1, [0, 18, 2.6, 20.6]);
    onion.fill(oneOf(['purple', 'tan'])).both().poly('M 0 3 L 1.4 3 C 2 7 9 7 9 12.6 Q 9 18.6 0 18.6');
    onion.cut('brown').both().line(1.1, 'M 2 9 Q 6 12.6 2.6 16');
  },
});
