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
  detailed({ fill, part, pale, cut, at, vary, oneOf, chance }) {
    const coat = oneOf(['brown', 'tan', 'grey']);
    const look = oneOf([-0.6, 0, 0.6]);
    fill(coat).poly('M 8 10 C 2 15 3 20 1 25 L 7 23 C 14 24 20 20 19 10');
    pale('cream').poly('M 10 11 C 9 17 9 21 12 22 C 17 22 20 18 19 11');
    part('brown').poly(`M 7 11 C 12 12 12 18 ${vary(2, 4)} 22.5 C 3 18 3 13 7 11`);
    cut('brown').line(0.7, 'M 13 16 L 14 17 L 15 16');
    fill('black').line(1.8, `M 7 23.4 L 19 23.4 L 24 ${vary(20, 22)}`);
    if (chance(0.5)) fill('green').solid().leaf(22, 22, 23.5, 14, 3);
    const head = at(13, 7);
    head.part(coat).both().oval(0, 0, 8.4, 6).poly([3, -5, 8, -7.5, 8, -1]);
    head.pale('white').both().oval(3.6, 0, 3);
    head.fill('black').oval(3.6 + look, 0, 1).oval(-3.6 + look, 0, 1);
    head.cut('orange').both().poly([-1.2, 2.4, 1.2, 2.4, 0, 5]);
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
