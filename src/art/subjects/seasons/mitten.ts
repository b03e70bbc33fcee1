import { BRIGHT, star, subject } from '../kit.js';

export const mitten = subject({
  id: 'mitten',
  title: 'Mitten',
  setting: 'plain',
  leastSide: 14,
  detailedFrom: 20,
  season: { from: '12-01', to: '02-28' },
  themes: ['winter', 'clothes'],
  draw({ fill, cut, vary, oneOf }) {
    const wool = oneOf(BRIGHT);
    fill(wool).oval(7, 5.6, 5.6).box(1.4, 5.6, 12.6, 14).box(2.6, 13, 11.6, 17).line(4, [11, 13.4, 16.4, vary(7, 8.6)]);
    fill('slate').box(1.6, 16, 12.6, 21);
    cut('white').box(3, 17.4, 11.2, 19.6).box(6.3, 5, 7.7, 10.6).box(4.2, 7.1, 9.8, 8.5);
  },
  detailed({ at, chance, oneOf }) {
    const mitten = at(12, 12, { turns: oneOf([-0.05, -0.03, 0.04]) });
    mitten.fill(oneOf(['red', 'azure', 'pink']))
      .poly('M -6.5 8 C -11 -4 -8 -12.5 -1.5 -12.5 C 4 -12.5 6 -7 5.6 -2 C 10 -8 14 -3 10 2 L 5 8');
    mitten.part('navy').solid().box(-7.5, 7, 6, 12.6); // cuff
    for (const x of [-4.5, -0.8, 3]) mitten.cut('white').line(1, [x, 8.8, x, 11]);
    if (chance(0.5)) mitten.cut('navy').poly(star(-1.4, -3, 5, 2.2, 5));
    else mitten.cut('navy').poly('M -1.4 2 C -10 -4 -4 -9 -1.4 -4.6 C 1.2 -9 7.2 -4 -1.4 2'); // heart
  },
  sprites: {
    key: { m: BRIGHT, k: 'slate', w: 'white' },
    blocks: [`
      .mmmm....
      mmmmmm...
      mmmmmm...
      mmmmmm.mm
      mmmmmm.mm
      mmmmmmmmm
      mmmmmmmm.
      .kkkkkk..
      .kWWWWk..
      .kkkkkk..
    `],
  },
});
