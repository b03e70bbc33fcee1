import { subject } from '../kit.js';

export const trebleClef = subject({
  id: 'treble-clef',
  title: 'Treble clef',
  setting: 'plain',
  leastSide: 18,
  oneWay: true,
  draw({ fill, oneOf }) {
    fill(oneOf(['black', 'navy', 'purple'])).solid()
      .line(1, 'M 0.5 1 L 0.5 17 Q 0.5 20 -3 19').oval(-3, 18.4, 1.6)
      .line(1.3, 'M 0.5 1 C 5 -2 6.5 3.4 1 5.6 C -9 9 -7.5 15 0.5 15 C 8.5 15 7.5 9 0.5 9.4 Q -2.6 10 -2.4 12');
  },
});
