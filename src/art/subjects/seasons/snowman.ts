import { BRIGHT, subject } from '../kit.js';

export const snowman = subject({
  id: 'snowman',
  title: 'Snowman',
  setting: 'land',
  leastSide: 16,
  detailedFrom: 20,
  style: 'creature',
  season: { from: '12-01', to: '02-28' },
  themes: ['winter'],
  draw({ fill, pale, vary, chance, oneOf }) {
    pale('white', 'silver').both().oval(0, 15, vary(5.4, 6.4), 5.2).oval(0, 7.3, 4.3, 3.8);
    fill('black').both().box(0, vary(-1.5, 0), 2.6, 4).box(0, 3, 4.8, 4.3).oval(1.5, 6.6, 0.5).oval(0, 13.6, 0.5)
      .oval(0, 16.5, 0.5);
    fill(oneOf(BRIGHT)).box(-3.6, 10, 3.6, 11.4);
    for (const side of [-1, 1]) fill('brown').line(1, [side * 5.3, 13, side * 9.5, chance(0.7) ? vary(7.5, 10) : 15]);
    fill('orange').from(24).line(1, [0, 8.3, 2.3, 8.6]);
  },
  detailed({ fill, pale, chance, oneOf }) {
    const wool = oneOf(['red', 'green', 'blue']);
    pale('white', 'grey').oval(11, 20, 8, 6.4);
    pale('white', 'grey').oval(11, 9.6, 6.5, 5.6);
    if (chance(0.6)) fill('black').box(7, 0, 15, 4).box(3.5, 3.6, 18.5, 5.4); // top hat
    else fill(wool).solid().poly('M 4.4 6 C 5 0 17 0 17.6 6').oval(11, 0.6, 1.6); // bobble hat
    fill('black').box(8.4, 7, 10, 9).box(12.4, 7, 14, 9);
    fill('orange').solid().poly([10, 10, 21, 10.6, 10, 12.2]); // carrot
    fill(wool).solid().line(2, 'M 6 14.2 Q 11 16 16 14.2').line(2.6, 'M 7 15 L 6.5 19.5'); // scarf
    fill('black').box(11.5, 17.6, 13.5, 19.6).box(11.5, 21.2, 13.5, 23.2);
    // twig arms
    fill('brown').solid().line(1.1, 'M 18 18.5 L 24 14').line(1.1, 'M 21 16.4 L 24 18');
    fill('brown').solid().line(1.1, 'M 3.6 18 L 0.5 15 L 0.5 11.5').line(1.1, 'M 0.5 15 L -1.5 14.5');
  },
});
