import { BRIGHT, subject } from '../kit.js';
import { wheel } from './parts.js';

export const motorbike = subject({
  id: 'motorbike',
  title: 'Motorbike',
  setting: 'road',
  leastSide: 18,
  draw({ fill, oneOf }) {
    fill('black').ring(1.8, 3.5, 14.5, 2.6).ring(1.8, 15.5, 14.5, 2.6).line(1.1, [10, 3.5, 12.5, 3.5]).box(0, 7, 7, 9);
    fill('grey').solid().line(1.1, [12.5, 3.5, 15.5, 14]).box(7, 10, 11, 15).line(1.1, [3.5, 14.5, 8, 14.5]);
    fill(oneOf(BRIGHT)).solid().oval(10, 8, 3.5, 2).line(2, [5, 9, 8, 11]);
    fill('gold').solid().box(13, 5, 16, 7);
  },
  detailed(pen) {
    const { fill, part, cut, vary, oneOf } = pen;
    const paint = oneOf(BRIGHT);
    for (const x of [4.5, 20.5]) wheel(pen, x, 20.5, 4.5);
    // fork, lamp, tank and engine
    fill('slate').solid().line(1.4, [16.5, 9, 20.5, 20]).line(1.1, [4.5, 20.5, 12, 20.5]);
    fill('gold').solid().oval(20, 11, 1.6);
    fill(paint).poly('M 0 13 L 11 14 Q 14 11 18 13 L 14.5 21 L 10.5 21 Q 9 15 1 15');
    // the rider
    part('navy').solid().poly('M 5 13 Q 5 8 9 6 L 12 8 L 9 13').line(2, [10, 8, 13, 10, 16.5, 9.5])
      .line(2.4, [7, 13, 12, 14.5, 11, 18.5]);
    part('red').solid().oval(12, 3.5, vary(3.3, 3.9));
    cut('sky').box(11.5, 2.4, 14.6, 4.6);
  },
});
