import { arc, subject } from '../kit.js';

export const noodles = subject({
  id: 'noodles',
  title: 'Bowl of noodles',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 20,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['red', 'blue'])).solid().poly(arc(0, 11, 10, 8, 0.25, 0.75)).box(-4, 18, 4, 20);
    fill('brown').solid().box(-8, 0.6, 10, 1.8).box(-8, 3.2, oneOf([9, 10]), 4.4);
    fill('gold').solid().box(-5.6, 0, -4.4, 11).box(-3.2, 0, -2, 11).box(-0.8, 0, 0.4, 11);
    cut('white').box(-6.6, 13, 6.6, 14.2);
  },
  detailed({ fill, pale, at, oneOf }) {
    fill('brown').solid().line(1.6, [3, 3, 24, 0]).line(1.6, [3, 3.6, 24, 5]); // chopsticks
    pale('yellow', 'gold').box(4.5, 0.5, 12.5, 15).oval(15, 15, 6, 4.4);
    fill('gold').solid().box(7, 1, 7.9, 14).box(9.4, 1, 10.3, 14);
    const china = oneOf(['red', 'azure']);
    fill(china).solid().box(7, 22, 16, 25);
    fill(china).poly('M 0 13.5 L 23 13.5 C 23 26.5 0 26.5 0 13.5');
    at(11.5, 0).cut('navy').both().line(1.3, [0, 19.4, 3, 16.6, 6, 19, 8, 16.6]);
  },
  sprites: {
    key: { d: 'gold', r: 'red', u: 'brown', w: 'white', y: 'yellow' },
    blocks: [`
      ...........uuuu
      ..dddddduuuu...
      uudYdYdu.......
      ..dYdYduuuuuuuu
      ..dYdYd........
      ..dYdYd........
      ..dYdYd........
      rrrrrrrrrrrrrrr
      rrrrrrrrrrrrrrr
      rrWWWWWWWWWWWrr
      .rrrrrrrrrrrrr.
      .rrrrrrrrrrrrr.
      ..rrrrrrrrrrr..
      ....rrrrrrr....
      ....rrrrrrr....
    `],
  },
});
