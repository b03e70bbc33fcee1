import { subject } from '../kit.js';

export const owl = subject({
  id: 'owl',
  title: 'Owl',
  setting: 'land',
  leastSide: 14,
  draw({ fill, cut, texture, vary, oneOf, chance }) {
    const coat = oneOf(['brown', 'tan', 'grey']);
    fill(coat).both().oval(0, 11, vary(6.6, 7.6), 7).box(0, 2, 7, 9).poly([3, 2.5, 7, -0.8, 7, 3]);
    fill('gold').both().box(1.6, 17, 3, 20);
    fill('gold').both().box(1.6, 18.8, 4.2, 20);
    cut('cream').both().oval(3.3, 6, 2.1);
    fill('black').both().oval(3.3, 6, 0.7);
    cut('gold').both().poly([-1, 9.4, 1, 9.4, 0, 11.6]);
    if (chance(0.6)) texture(oneOf(['dots', 'scales']), 'sand').from(16).oval(0, 14.5, 4.5, 2.5);
    else cut('sand').both().curve(0.7, [5, 11, 4, 13, 4, 15]);
  },
  detailedFrom: 20,
  detailed({ fill, pale, cut, at, chance, oneOf }) {
    const coat = oneOf(['brown', 'tan', 'grey']);
    const glance = oneOf([-0.5, 0, 0.5]);
    const isWaving = chance(0.4);
    fill('black').line(1.8, `M ${oneOf([4, 7])} 24 L 19 24 Q 22 24 24.5 ${oneOf([21, 22.5])}`); // branch
    if (isWaving) fill(coat).solid().poly('M 8 20 C 2 20 -1 15 0 8 L 2.5 12 L 8 14');
    pale('cream').poly('M 7 11 C 5 19 9 23.5 14 23.5 C 20 23.5 22.5 18 21 11'); // breast
    if (isWaving) fill(coat).solid().poly('M 18 13 L 22 12 Q 24 17 21 21 Q 18 18 18 13');
    else fill(coat).solid().poly('M 7 11 C 14 14 11 22 0 23 Q 3 16 7 11');
    cut('brown').line(1, isWaving ? 'M 10.5 17.5 Q 12.5 21 15 17.5' : 'M 13.5 17.5 Q 15.5 21 17.5 17.5');
    const head = at(14, 8);
    head.fill(coat).solid().both().poly('M 0 -5 Q 5 -6.5 9.5 -8.5 L 8.8 -3 C 11 4 6 6.5 0 6.5');
    head.cut('white').both().oval(4.2, 0, 3.1);
    head.fill('black').oval(4.2 + glance, 0, 1.4).oval(-4.2 + glance, 0, 1.4);
    head.cut('orange').both().poly([0, 3, 1.7, 3, 0, 6]);
  },
  sprites: {
    key: { d: 'gold', k: 'black', u: 'brown', y: 'yellow' },
    blocks: [`
      u.....u
      uuuuuuu
      uYYuYYu
      uYkuYku
      uuuDuuu
      1uuuuu1
      .d...d.
    `, `
      u.......u
      uuuuuuuuu
      uYYYuYYYu
      uYkYuYkYu
      uYYYuYYYu
      uuuuDuuuu
      uuuuuuuuu
      1uuuuuuu1
      ..uuuuu..
      .2d...d2.
    `],
  },
});
