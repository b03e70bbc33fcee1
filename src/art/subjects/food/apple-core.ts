import { subject } from '../kit.js';

export const appleCore = subject({
  id: 'apple-core',
  title: 'Apple core',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, at, oneOf }) {
    const core = at(7.5, 0);
    core.pale('cream', 'tan').both().poly('M 0 5 L 5.6 5 C 1.6 8 1.6 11 5.6 13.6 L 0 13.6');
    core.fill(oneOf(['red', 'green'])).solid().both().poly('M 0 3.6 Q 5 1.6 6.4 5.8 L 0 5.8')
      .poly('M 0 13 L 6.4 13 Q 5 16.6 0 15.4');
    core.fill('brown').solid().oval(0, 9.4, 0.6, 1).line(1.1, [0, 3.6, 0, 1.6, -1.4, 0]);
    fill('green').solid().leaf(8, 2, 13, -0.4, 2);
  },
});
