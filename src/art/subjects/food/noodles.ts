import { arc, subject } from '../kit.js';

export const noodles = subject({
  id: 'noodles',
  title: 'Bowl of noodles',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['red', 'blue'])).poly(arc(0, 11, 10, 8, 0.25, 0.75)).box(-4, 18, 4, 20);
    fill('brown').line(1.1, [-7, 2.6, 10, 0]).line(1.1, [-7, 3.4, 10, 3.6]);
    fill('gold').box(-5.6, 1.4, -4.4, 11).box(-3.2, 1.2, -2, 11).box(-0.8, 1, 0.4, 11);
    cut('white').line(1, [-6, 13.6, -4, 15, -2, 13.6, 0, 15, 2, 13.6, 4, 15, 6, 13.6]);
  },
  detailed({ fill, part, pale, cut, at, oneOf }) {
    fill('brown').solid().line(1.3, [3, 2.5, 25, 0]).line(1.3, [3, 4.5, 25, 5]); // chopsticks
    pale('yellow', 'gold').oval(16, 14, 6, 5);
    cut('gold').ring(1, 16, 14.6, 2.6, 2.2);
    for (const x of [5.5, 8.5, 11.5]) at(x, 0).fill('gold').solid().line(1.1, 'M 0 1 L 0 6 Q -2 9 0 13');
    const china = oneOf(['red', 'azure']);
    fill(china).solid().box(7, 22, 16, 25);
    part(china).poly('M 0 13 L 23 13 C 23 26.5 0 26.5 0 13');
    cut('navy').line(1.3, [2, 16, 5.5, 18.6, 8.5, 16, 11.5, 19, 14.5, 16, 17.5, 18.6, 21, 16]);
  },
});
