import { subject } from '../kit.js';
import { fir, flag } from './parts.js';

export const igloo = subject({
  id: 'igloo',
  title: 'Igloo',
  setting: 'land',
  leastSide: 16,
  themes: ['winter'],
  draw({ fill, pale, frame }) {
    frame(0, 0, 17, 17);
    pale('white').poly('M 0 16 C 0 -1 17 -1 17 16');
    fill('blue').solid().line(1, [3, 7.5, 14, 7.5]).line(1, [1, 11.5, 16, 11.5]).line(1, [8.5, 4, 8.5, 7])
      .line(1, [4.5, 8, 4.5, 11]).line(1, [12.5, 8, 12.5, 11]);
    fill('navy').solid().oval(8.5, 12.5, 2.5).box(6, 12, 11, 16);
  },
  detailed(pen) {
    const { fill, pale, at, vary } = pen;
    // the dome and its courses of blocks
    fir(at(vary(22, 24), vary(15, 17)));
    pale('white').poly('M 10 24 Q 3 24 0 21.5 C 0 1.5 23 1.5 22 23');
    fill('blue').solid().line(1, [4, 10.5, 18, 10.5]).line(1, [2, 14.5, 20, 14.5]).line(1, [1, 18.5, 14, 18.5]);
    for (const [x, y] of [[11, 7], [7.5, 11], [14.5, 11], [4.5, 15], [10.5, 15], [7.5, 19]]) {
      fill('blue').solid().line(1, [x, y, x, y + 3]);
    }
    // entrance tunnel
    pale('white').poly('M 13 26 C 12 11 26 11 25 25');
    fill('navy').solid().poly('M 16 26 C 15.5 15.5 22.5 15.5 22 25');
    flag(pen, 11, vary(-1, 1), 6.5);
  },
});
